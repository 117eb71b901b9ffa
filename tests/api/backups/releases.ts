// What the maker of a release's fixture and the upgrade test agree on.
import { inProject } from '#local/project.ts';

export const RELEASES = inProject('tests', 'fixtures', 'releases');

/** Every released fixture holds these, so they must never change. */
export const FIXTURE = {
  appSecret: 'the secret that the release fixtures were made with',
  adminPassword: 'the admin password of the release fixtures',
  username: 'sample-ليلى',
  password: 'the student password of the release fixtures',
};
