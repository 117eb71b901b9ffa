export type RosterField =
  'username' | 'fullName' | 'firstName' | 'middleName' | 'lastName' | 'email' | 'phone' | 'cohort';

const PEOPLE =
  'student|employee|emp|staff|participant|trainee|learner|attendee|candidate|delegate|member|person|contact|user';
const WHO = `(?:(?:${PEOPLE})s?|your)?`;
const OF_WHOM = `(?:of(?:the)?(?:${PEOPLE})|(?:in)?(?:english|arabic)|en|ar)?`;
const KIND = '(?:work|business|company|corporate|office|official|personal|primary|home)?';
const ARABIC_WHO = '(?:الطالب|المتدرب|الموظف|المشارك)';

/** Matched against a heading's letters alone: "E-mail Address *" is `emailaddress`. */
const WORDINGS: Record<RosterField, string[]> = {
  username: [
    `${WHO}(?:username|userid|login(?:name|id)?|logon|accountname)`,
    'user',
    'اسم(?:المستخدم|الدخول)',
    'benutzername',
    'identifiant',
    '(?:nombrede)?usuario',
  ],
  fullName: [
    `${WHO}(?:full|display|complete|legal|english|arabic)?names?${OF_WHOM}`,
    `(?:${PEOPLE.replace('|contact|user', '')})s?`,
    'name(?:and)?surname|first(?:and)?lastname',
    `(?:ال)?اسم(?:الكامل|بالكامل|الثلاثي|الرباعي|بالعربي[هة]?|بالانجليزي[هة]?|${ARABIC_WHO})?`,
    'nom(?:complet|etprenom)?|nombre(?:completo)?|vollstandigername',
  ],
  firstName: [`${WHO}(?:(?:first|given|fore|f)names?|first)`, 'الاسمالاول', 'prenom|vorname'],
  middleName: [`${WHO}middlenames?`, 'الاسمالاوسط|اسمالاب'],
  lastName: [
    `${WHO}(?:(?:last|family|sur|l)name|last)`,
    '(?:اسم)?العايلة|الاسمالاخير|اللقب',
    'nomdefamille|nachname|apellidos?',
  ],
  email: [
    `${WHO}${KIND}e?mails?(?:address|addr|adresse|id)?${KIND}`,
    '(?:عنوان)?(?:ال)?بريد(?:(?:ال)?الكترون[يى])?|(?:ال)?ايميل',
    'courriel|adressee?mail|correo(?:electronico)?',
  ],
  phone: [
    `${WHO}${KIND}(?:(?:tele|cell|mobile)?phone|mobile|mob|cell|tel|whatsapp){1,2}(?:number|num|no|nr)?`,
    'contact(?:number|no)',
    '(?:رقم)?(?:ال)?(?:هاتف|جوال|موبايل|واتساب)',
    'telefon(?:o|nummer)?|portable|movil',
  ],
  cohort: [
    '(?:cohort|group|class|batch|intake)(?:name)?',
    '(?:ال)?(?:دفعة|مجموعة)',
    'groupe|gruppe|grupo',
  ],
};

const PATTERNS = Object.entries(WORDINGS).map(
  ([field, wordings]) => [field as RosterField, new RegExp(`^(?:${wordings.join('|')})$`)] as const,
);

function fieldNamed(heading: string): RosterField | undefined {
  const letters = heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\P{L}ـ]/gu, '');
  return PATTERNS.find(([, pattern]) => pattern.test(letters))?.[0];
}

/** What a heading's column holds. It may carry a note in brackets, or be in two languages. */
export function fieldOf(heading: string): RosterField | undefined {
  if (heading.length > 100 || heading.includes('@')) return undefined;
  const withoutNotes = heading.replace(/\(.*?\)|\[.*?\]/g, '');
  const spellings = [
    heading,
    withoutNotes,
    withoutNotes.replace(/\p{Script=Arabic}/gu, ''),
    ...withoutNotes.split(/[/\n]/),
  ];
  return spellings.map(fieldNamed).find((field) => field !== undefined);
}
