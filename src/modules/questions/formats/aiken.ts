import { DraftFault, quoted, type QuestionDraft } from '../draft.ts';
import type { Findings } from './findings.ts';
import { correctOptions, readingsOf } from './keys.ts';
import { difficultyOf, truthOf } from './words.ts';

export const OPTION_LINE = /^(\*?) ?\(?([a-z])(?:\s?[.):]|\s[-–]\s)([^]*)/i;
export const ANSWER_LINE =
  /^(?:(?:correct |right )?(?:answers?|ans|option)|correct|key)\s*[:=–-]([^]*)/i;
const NOTE_LINE = /^(explanation|feedback|rationale|topic|domain|difficulty)\s*:([^]*)/i;
const NUMBERING = /^(?:(?:question|q)\s?\d*\s?[.):]|\d{1,5}[.)](?=\s))\s*/i;

interface Line {
  number: number;
  text: string;
}

interface Item {
  stem: Line[];
  /** By letter, so a letter that is passed over leaves a hole. */
  options: string[];
  starred: string[];
  key?: Line;
  notes: Map<string, string>;
  fault?: string;
}

function textOf(lines: Line[]): string {
  return lines
    .map(({ text }) => text)
    .join('\n')
    .trim();
}

function answersOf({ options: sparse, starred, key }: Item): Omit<QuestionDraft, 'question'> {
  const keys = key ? [key.text].filter(Boolean) : starred;
  const options = Array.from(sparse, (option: string | undefined) => option?.trim() ?? '');
  if (options.length === 0) {
    const truth = truthOf(keys.join());
    if (truth) return { questionType: 'true_false', options, correctAnswers: [truth] };
    if (/^[a-z]$/i.test(keys.join())) throw new DraftFault('Its options are missing.');
    return { questionType: 'text', options, correctAnswers: keys };
  }
  const readings = readingsOf(keys, options);
  const isLettered =
    readings.letter && (!readings.text || keys.every(({ length }) => length === 1));
  const correctAnswers = correctOptions(readings, keys, isLettered ? 'letter' : undefined);
  return {
    questionType: correctAnswers.length > 1 ? 'multiple_select' : 'multiple_choice',
    options: options.filter(Boolean),
    correctAnswers,
  };
}

function draftOf(item: Item): QuestionDraft {
  if (item.fault) throw new DraftFault(item.fault);
  const note = (...names: string[]): string | undefined =>
    names.map((name) => item.notes.get(name)).find(Boolean);
  return {
    ...answersOf(item),
    question: textOf(item.stem).replace(NUMBERING, ''),
    explanation: note('explanation', 'feedback', 'rationale'),
    topic: note('topic', 'domain'),
    difficulty: difficultyOf(note('difficulty') ?? ''),
  };
}

/** Plain lines wait until the next marked line shows whether they end one thing or start another. */
class AikenReader {
  private readonly findings: Findings;
  private item: Item | undefined;
  private waiting: Line[] = [];
  private extend: ((more: string) => void) | undefined;
  private isFirst = true;

  constructor(findings: Findings) {
    this.findings = findings;
  }

  read({ number, text }: Line): void {
    const trimmed = text.trim();
    const key = ANSWER_LINE.exec(trimmed)?.[1];
    const [, name, note = ''] = NOTE_LINE.exec(trimmed) ?? [];
    const [, star, letter = '', option = ''] = OPTION_LINE.exec(trimmed) ?? [];
    const index = letter.toUpperCase().charCodeAt(0) - 65;
    const expected = this.item && !this.item.key ? this.item.options.length : -2;

    if (key !== undefined) this.readKey({ number, text: key.trim() });
    else if (name && this.item) this.readNote(this.item, name.toLowerCase(), note);
    else if (index === 0 || (index > 0 && index <= expected + 1)) {
      this.readOption(number, index, option, star ? letter : undefined);
    } else if (trimmed || this.waiting.length > 0 || this.extend)
      this.waiting.push({ number, text });
  }

  end(): void {
    const leftOver = this.takeStem();
    this.close(leftOver[0]?.number);
    if (leftOver[0])
      this.findings.skip(leftOver[0].number, 'This text has no options and no ANSWER line.');
  }

  private readOption(line: number, index: number, text: string, star?: string): void {
    const item = index === 0 || !this.item ? this.start(line) : this.item;
    this.continueLast();
    if (index < item.options.length) item.fault ??= `Line ${line} repeats an option's letter.`;
    item.options[index] = text;
    if (star) item.starred.push(star);
    this.extend = (more) => (item.options[index] = `${item.options[index] ?? ''}\n${more}`);
  }

  private readKey(key: Line): void {
    const item =
      this.item && !this.item.key && this.item.stem.length > 0 ? this.item : this.start(key.number);
    this.continueLast();
    item.key = key;
    this.extend = undefined;
  }

  private readNote({ notes }: Item, name: string, text: string): void {
    if (this.extend) this.continueLast();
    notes.set(name, text);
    const mayWrap = !['topic', 'domain', 'difficulty'].includes(name);
    this.extend = mayWrap
      ? (more) => notes.set(name, `${notes.get(name) ?? ''}\n${more}`)
      : undefined;
  }

  private continueLast(count = this.waiting.length): void {
    const more = textOf(this.waiting.splice(0, count));
    if (more) this.extend?.(more);
  }

  /** The waiting lines, less those that wrap from the line above or are the file's title. */
  private takeStem(): Line[] {
    const gap = this.waiting.findIndex(({ text }) => !text.trim());
    const hasTwoParts = gap > 0 && textOf(this.waiting.slice(gap)) !== '';
    const [first] = this.waiting;
    if (hasTwoParts && this.extend) this.continueLast(gap);
    else if (hasTwoParts && this.isFirst && first && !NUMBERING.test(first.text)) {
      const title = textOf(this.waiting.slice(0, gap));
      if (!/[.?:؟]$/.test(title)) {
        this.waiting.splice(0, gap);
        this.findings.warnings.push({
          line: first.number,
          reason: `${quoted(title)} was taken for a title.`,
        });
      }
    }
    const stem = this.waiting.splice(0);
    const start = stem.findIndex(({ text }) => text.trim());
    return start < 0 ? [] : stem.slice(start);
  }

  private start(line: number): Item {
    const stem = this.takeStem();
    this.close(stem[0]?.number ?? line);
    if (stem.length === 0) this.findings.skip(line, 'No question comes before this line.');
    this.isFirst = false;
    this.extend = undefined;
    return (this.item = { stem, options: [], starred: [], notes: new Map() });
  }

  /** A fault is named at the line where it shows, as Moodle does. */
  private close(nextLine: number | undefined): void {
    const { item } = this;
    const line = item?.stem[0]?.number;
    if (!item || line === undefined) return;
    if (!item.key && item.starred.length === 0) {
      this.findings.skip(nextLine ?? line, `The question at line ${line} has no ANSWER line.`);
    } else if (item.options.length === 1) {
      this.findings.skip(
        item.key?.number ?? line,
        `The question at line ${line} has only one option.`,
      );
    } else this.findings.add(line, () => draftOf(item));
  }
}

export function readAiken(source: string, findings: Findings): void {
  const reader = new AikenReader(findings);
  for (const [index, text] of source.split('\n').entries())
    reader.read({ number: index + 1, text });
  reader.end();
}
