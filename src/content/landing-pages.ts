import { passRate, profile, studentsTrained } from './profile.ts';
import type { Profile } from './profile-schema.ts';

export interface LandingPage {
  location: Profile['locations']['dubai'];
  /** As it reads after "in". */
  area: string;
  keywords: string[];
}

export const dubai: LandingPage = {
  location: profile.locations.dubai,
  area: 'Dubai',
  keywords: [
    'cybersecurity trainer Dubai',
    'CISSP training Dubai',
    'CEH course UAE',
    'AWS security training Dubai',
  ],
};

export const uk: LandingPage = {
  location: profile.locations.uk,
  area: 'the UK',
  keywords: [
    'cybersecurity trainer UK',
    'CISSP training London',
    'CEH course UK',
    'AWS security training UK',
  ],
};

export const trackRecord = [
  { figure: studentsTrained, label: 'students trained' },
  { figure: passRate, label: 'pass rate' },
  { figure: String(profile.certifications.length), label: 'professional certifications' },
];
