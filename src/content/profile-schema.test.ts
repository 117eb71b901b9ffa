import { expect, test } from 'vitest';
import { profileFaults } from './profile-schema.ts';
import { profile } from './profile.ts';

test('the profile is valid', () => {
  expect(profileFaults(profile, { production: false })).toEqual([]);
});

test('each fault names its field', () => {
  const claims = { ...profile.claims, passRatePercent: 101 };
  const faults = profileFaults(
    { ...profile, bookingUrl: 'javascript:x', claims },
    { production: false },
  );
  expect(faults.map((fault) => fault.split(':')[0])).toEqual([
    'bookingUrl',
    'claims.passRatePercent',
  ]);
});

test.for([
  ['name', 'Sample Trainer', 'The Trainer'],
  ['email', 'a@example.com', 'a@trainer.test'],
  ['whatsAppNumber', '447700900123', '971000000000'],
] as const)('production refuses a sample %s and takes any other', ([field, sample, other]) => {
  const faultsWith = (value: string) =>
    profileFaults({ ...profile, [field]: value }, { production: true });
  expect(faultsWith(sample)).toContain(`${field}: Is still a sample`);
  expect(faultsWith(other)).not.toContain(`${field}: Is still a sample`);
});
