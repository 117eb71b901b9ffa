import { createHash, randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { QuestionOption, QuestionVersion } from '#db/schema/questions.ts';
import { oneLine, type QuestionDraft } from './draft.ts';

export type Wording = Omit<QuestionVersion, 'id' | 'questionId' | 'version' | 'createdAt'>;

/** The same for drafts that differ only in spacing, order of options, explanation or filing. */
export function fingerprintOf(draft: QuestionDraft): string {
  const plain = (text: string): string => oneLine(text).normalize();
  const parts = [
    draft.questionType,
    plain(draft.question),
    draft.options.map(plain).sort(),
    draft.correctAnswers.map(plain).sort(),
  ];
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}

/**
 * Saved answers name option ids, so an option keeps its id through an edit: that of the option with
 * its text, else that of the one it rewords, which the editor names or its position implies.
 */
function identify(
  texts: string[],
  before: QuestionOption[],
  claimed?: (string | null)[],
): QuestionOption[] {
  const free = new Set(before);
  const take = (option: QuestionOption | undefined): string | undefined =>
    option && free.delete(option) ? option.id : undefined;

  const byText = texts.map((text) => take([...free].find((option) => option.text === text)));
  const sameCount = texts.length === before.length;
  return texts.map((text, index) => {
    const replaced = claimed
      ? before.find(({ id }) => id === claimed[index])
      : before[sameCount ? index : -1];
    return { id: byText[index] ?? take(replaced) ?? randomBytes(6).toString('base64url'), text };
  });
}

/** What a version stores of a checked draft. */
export function wordingOf(
  draft: QuestionDraft,
  before: QuestionOption[] = [],
  claimedIds?: (string | null)[],
): Wording {
  const options = identify(draft.options, before, claimedIds);
  const rightOptions = options.filter(({ text }) => draft.correctAnswers.includes(text));
  return {
    question: draft.question,
    questionType: draft.questionType,
    options,
    answerKey:
      draft.questionType === 'text' ? draft.correctAnswers : rightOptions.map(({ id }) => id),
    explanation: draft.explanation ?? '',
    imageKey: draft.imageKey ?? null,
    imageAlt: draft.imageKey ? (draft.imageAlt ?? null) : null,
    points: draft.points ?? 1,
    fingerprint: fingerprintOf(draft),
  };
}

type Key = Pick<Wording, 'questionType' | 'options' | 'answerKey'>;

export function correctAnswersOf({ questionType, options, answerKey }: Key): string[] {
  if (questionType === 'text') return answerKey;
  return [...new Set(options.filter(({ id }) => answerKey.includes(id)).map(({ text }) => text))];
}

/** The type is left aside: a regrade marks each attempt by the type that it showed. */
export function haveSameKey(one: Key, other: Key): boolean {
  return isDeepStrictEqual(one.answerKey.toSorted(), other.answerKey.toSorted());
}
