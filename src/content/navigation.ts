import { profile } from './profile.ts';
import { whatsAppLink } from './whatsapp.ts';

export interface Link {
  label: string;
  href: string;
}

export const mainLinks: Link[] = [
  { label: 'About', href: '/' },
  { label: 'Services', href: '/services' },
  { label: 'Blog', href: '/blog' },
  { label: 'Resources', href: '/resources' },
  { label: 'Contact', href: '/contact' },
];

export const locationLinks: Link[] = [
  { label: 'Training in Dubai', href: '/cybersecurity-trainer-dubai' },
  { label: 'Training in the UK', href: '/cybersecurity-trainer-uk' },
];

export const privacyLink: Link = { label: 'Privacy', href: '/privacy' };

export const whatsAppChat = whatsAppLink(
  profile.whatsAppNumber,
  'Hi! I would like to ask about your training.',
);

export const socialLinks: Link[] = [
  { label: 'LinkedIn', href: profile.linkedInUrl },
  { label: 'GitHub', href: profile.gitHubUrl },
  { label: 'WhatsApp', href: whatsAppChat },
];

/** The address that a visitor sees. While building, Astro names the file instead. */
export function publicPath(pathname: string): string {
  return pathname.replace(/\.html$/, '').replace(/^\/index$/, '/');
}

export function isActive({ href }: Link, path: string): boolean {
  return path === href || path.startsWith(`${href}/`);
}
