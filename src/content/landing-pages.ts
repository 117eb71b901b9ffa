import { passRate, profile, studentsTrained } from './profile.ts';
import type { Profile } from './profile-schema.ts';

export interface LandingPage {
  location: Profile['locations']['dubai'];
  /** As it reads after "in". */
  area: string;
  tagline: string;
  keywords: string[];
  /** The first reason to trust the trainer; the other three are the same everywhere. */
  localReason: { figure: string; label: string };
}

export const dubai: LandingPage = {
  location: profile.locations.dubai,
  area: 'Dubai',
  tagline:
    'CISSP, CEH and AWS security courses from a trainer who is based here. Learn online, or bring the course to your team.',
  keywords: [
    'cybersecurity trainer Dubai',
    'CISSP training Dubai',
    'CEH course UAE',
    'AWS security training Dubai',
  ],
  localReason: { figure: 'Dubai', label: 'based, with UK experience' },
};

export const uk: LandingPage = {
  location: profile.locations.uk,
  area: 'the UK',
  tagline:
    'CISSP, CEH and AWS security courses from a trainer who has worked in London. Learn online, or bring the course to your team.',
  keywords: [
    'cybersecurity trainer UK',
    'CISSP training London',
    'CEH course UK',
    'AWS security training UK',
  ],
  localReason: { figure: 'London', label: 'research experience' },
};

export const trackRecord = [
  { figure: studentsTrained, label: 'students trained' },
  { figure: passRate, label: 'pass rate' },
  { figure: String(profile.certifications.length), label: 'professional certifications' },
];
