// What the pages say about the trainer, put together from the profile.
import { passRate, profile, studentsTrained } from './profile.ts';

const list = new Intl.ListFormat('en-GB');
const { claims, role, subjects, trainsIn } = profile;

const onSite = `in ${list.format(trainsIn)}`;
const everywhere = list.format([...trainsIn.map((place) => `in ${place}`), 'online']);

export const homePage = {
  title: `Cybersecurity trainer ${onSite}`,
  description: `${list.format(subjects)} training, online or on site. ${studentsTrained} students trained, with a ${passRate} pass rate.`,
  keywords: [
    'cybersecurity trainer',
    ...subjects.map((subject) => `${subject} training`),
    ...trainsIn.map((place) => place.replace(/^the /, '')),
  ],
};

export const standing = `${claims.standing} trainer ${onSite}`;

export const reach = `Because courses run online as well as on site, I serve students and teams in ${list.format(profile.regions)}.`;

export const footerLine = `${role}. Certification courses and consulting ${everywhere}.`;

export const cardLine = `Cybersecurity training ${everywhere}`;

export const catalogueLine = `Study guides, video lessons and mock exams for ${list.format(subjects)}, with hands-on labs, from ${profile.name}.`;
