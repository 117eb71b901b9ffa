const ADJECTIVES = [
  'agile',
  'bold',
  'bright',
  'calm',
  'clever',
  'eager',
  'keen',
  'quick',
  'sharp',
  'steady',
  'swift',
  'wise',
];
const NOUNS = [
  'analyst',
  'beacon',
  'cipher',
  'defender',
  'falcon',
  'guardian',
  'packet',
  'ranger',
  'scout',
  'sentinel',
  'shield',
  'warden',
];
/** Leaves out characters that look alike, and those that WhatsApp reads as formatting. */
const CHARACTER_KINDS = [
  'abcdefghijkmnpqrstuvwxyz',
  'ABCDEFGHJKLMNPQRSTUVWXYZ',
  '23456789',
  '!#$%&+?@',
];
const PASSWORD_LENGTH = 12;

function randomBelow(limit: number): number {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return random % limit;
}

function oneOf(choices: ArrayLike<string>): string {
  return choices[randomBelow(choices.length)] ?? '';
}

export function generateUsername(): string {
  return `${oneOf(ADJECTIVES)}${oneOf(NOUNS)}${randomBelow(1000)}`;
}

export function generatePassword(): string {
  const characters = Array.from({ length: PASSWORD_LENGTH }, () => oneOf(CHARACTER_KINDS.join('')));
  const hasEveryKind = CHARACTER_KINDS.every((kind) =>
    characters.some((character) => kind.includes(character)),
  );
  return hasEveryKind ? characters.join('') : generatePassword();
}
