import type { Course, Organization, Person, Service, Thing } from 'schema-dts';
import { profile } from '#content/profile.ts';
import type { Offering } from '#content/services.ts';

export type StructuredData = Exclude<Thing, string>;

export function person(origin: string): Exclude<Person, string> {
  return {
    '@type': 'Person',
    name: profile.name,
    jobTitle: profile.role,
    url: `${origin}/`,
    sameAs: [profile.linkedInUrl, profile.gitHubUrl],
  };
}

export function organization(origin: string): Exclude<Organization, string> {
  return {
    '@type': 'Organization',
    name: profile.name,
    url: `${origin}/`,
    logo: `${origin}/apple-touch-icon.png`,
    email: profile.email,
  };
}

export function course(origin: string, { title, description }: Offering): Course {
  return { '@type': 'Course', name: title, description, provider: organization(origin) };
}

export function service(origin: string, { title, description }: Offering): Service {
  return { '@type': 'Service', name: title, description, provider: person(origin) };
}

/** For a script element. With no `<` in it, no text can close the element. */
export function jsonLd(data: StructuredData): string {
  return JSON.stringify({ '@context': 'https://schema.org', ...data }).replaceAll('<', '\\u003c');
}
