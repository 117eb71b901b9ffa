import { expect, test } from 'vitest';
import { ApiError } from './api.ts';
import { fixedMessageOf, messageOf } from './error-wording.ts';

test('a refusal names fields by their labels, or else in words', () => {
  const refusal = new ApiError(400, {
    message: 'videoUrl: Must be https; folderIds.0: Is required; Note: kept',
    fields: { videoUrl: 'Must be https', 'folderIds.0': 'Is required' },
  });
  expect(messageOf(refusal, { labels: { videoUrl: 'Video URL' } })).toBe(
    'Video URL: Must be https; Folder ids 1: Is required; Note: kept',
  );
});

test('the words of the screen stand in only where the server gave none', () => {
  const otherwise = 'Failed to enroll student';
  expect(messageOf(new ApiError(502, {}), { otherwise })).toBe(otherwise);
  expect(messageOf(new ApiError(409, { message: 'Enrolled.' }), { otherwise })).toBe('Enrolled.');
});

test('the status code goes only in front of what the server said', () => {
  const wording = { otherwise: 'Failed.', withStatus: true };
  expect(messageOf(new ApiError(409, { message: 'Taken.' }), wording)).toBe('409: Taken.');
  expect(messageOf(new ApiError(0, { message: 'Offline.' }), wording)).toBe('Offline.');
  expect(messageOf(new ApiError(502, {}), wording)).toBe('Failed.');
});

test.for([
  [400, 'Not sent'],
  [429, 'Not sent. Wait an hour.'],
  [503, 'Not sent (Reference r1)'],
] as const)('fixed words after a %i read "%s"', ([status, shown]) => {
  const error = new ApiError(status, { message: 'Wait an hour.' }, 'r1');
  expect(fixedMessageOf(error, 'Not sent')).toBe(shown);
});
