import { Parser } from 'htmlparser2';
import { DraftFault, LIMITS, type QuestionDraft } from '../draft.ts';
import { FileFault, IMAGE_LEFT_OUT, unsupported, type Findings, type Warn } from './findings.ts';
import {
  choiceAnswers,
  filingOfTags,
  gradeOf,
  textIn,
  topicOfCategory,
  typedAnswers,
  withoutWildcards,
  type GradedAnswer,
} from './moodle.ts';

const MAX_DEPTH = 50;

interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
}

interface QuestionElement {
  line: number;
  element: Element;
  /** The first element in it that is never closed. */
  unclosed?: string;
}

/** Gives each `<question>` as it ends. A fault in one does not spoil the others. */
function eachQuestion(xml: string, visit: (question: QuestionElement) => void): void {
  const open: Element[] = [];
  let question: QuestionElement | undefined;
  /** The open `<text>`. HTML that stands in it without CDATA is part of its text. */
  let leaf: Element | undefined;
  let [line, counted] = [1, 0];
  const lineHere = (): number => {
    for (; counted < parser.startIndex; counted += 1) if (xml[counted] === '\n') line += 1;
    return line;
  };
  const refuse = (reason: string): FileFault =>
    new FileFault('unreadable', `Line ${lineHere()}: ${reason}`);

  const parser = new Parser(
    {
      onprocessinginstruction(_name, declaration) {
        if (/!ENTITY/i.test(declaration)) throw refuse('XML that declares entities is refused.');
      },
      onopentag(name, attributes) {
        const element = { name, attributes, children: [], text: '' };
        if (leaf) leaf.text += xml.slice(parser.startIndex, parser.endIndex + 1);
        else if (name === 'question') {
          if (question) visit({ ...question, unclosed: 'question' });
          question = { line: lineHere(), element };
        } else if (question) open.at(-1)?.children.push(element);
        if (name === 'text') leaf ??= element;
        if (open.push(element) > MAX_DEPTH)
          throw refuse(`The XML is nested more than ${MAX_DEPTH} deep.`);
      },
      ontext(text) {
        const element = leaf ?? open.at(-1);
        if (element) element.text += text;
      },
      onclosetag(name, isImplied) {
        const element = open.pop();
        if (leaf && leaf !== element) {
          if (!isImplied) leaf.text += `</${name}>`;
          return;
        }
        leaf = undefined;
        if (!question) return;
        if (isImplied && !xml.startsWith('/>', parser.endIndex - 1)) question.unclosed ??= name;
        if (element !== question.element) return;
        visit(question);
        question = undefined;
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  parser.end(xml);
}

function childrenOf(element: Element | undefined, name: string): Element[] {
  return element?.children.filter((child) => child.name === name) ?? [];
}

function valueOf(element: Element | undefined): string {
  return (childrenOf(element, 'text')[0] ?? element)?.text.trim() ?? '';
}

function readAnswers(
  type: string,
  answers: GradedAnswer[],
  single: string,
  warn: Warn,
): Omit<QuestionDraft, 'question'> {
  if (type === 'truefalse') return { ...typedAnswers(answers, warn), questionType: 'true_false' };
  if (type === 'shortanswer') {
    return typedAnswers(
      answers.map((answer) => withoutWildcards(answer, warn)),
      warn,
    );
  }
  const isSingle = single ? /^(true|1)$/i.test(single) : answers.some(({ grade }) => grade >= 100);
  return choiceAnswers(answers, isSingle, warn);
}

function readQuestion(element: Element, warn: Warn): QuestionDraft {
  const type = element.attributes.type ?? '';
  if (!['multichoice', 'multichoiceset', 'truefalse', 'shortanswer'].includes(type)) {
    throw unsupported(type);
  }
  const part = (name: string): Element | undefined => childrenOf(element, name)[0];
  const read = (text: Element | undefined): string =>
    textIn(text?.attributes.format, valueOf(text), warn);

  // Moodle 1.9 kept a question's image beside its text.
  if (valueOf(part('image'))) warn(IMAGE_LEFT_OUT);

  const graded = childrenOf(element, 'answer').map((answer) => ({
    text: type === 'shortanswer' ? valueOf(answer) : read(answer),
    grade: gradeOf(answer.attributes.fraction ?? '0'),
    feedback: read(childrenOf(answer, 'feedback')[0]),
  }));
  const single = type === 'multichoiceset' ? 'false' : valueOf(part('single'));
  const answers = readAnswers(type, graded, single, warn);
  const points = Math.round(gradeOf(valueOf(part('defaultgrade'))));
  return {
    ...answers,
    ...filingOfTags(childrenOf(part('tags'), 'tag').map(valueOf)),
    question: read(part('questiontext')),
    explanation: read(part('generalfeedback')) || answers.explanation,
    points: Math.min(Math.max(points, 1), LIMITS.points),
  };
}

export function readMoodleXml(xml: string, findings: Findings): void {
  if (!/<(quiz|question)[\s/>]/i.test(xml)) {
    throw new FileFault('unreadable', 'The file is XML, but not Moodle XML: it has no <quiz>.');
  }
  let topic: string | null = null;
  eachQuestion(xml, ({ line, element, unclosed }) => {
    if (element.attributes.type === 'category' && !unclosed) {
      topic = topicOfCategory(valueOf(childrenOf(element, 'category')[0]));
      return;
    }
    findings.add(line, (warn) => {
      if (unclosed) throw new DraftFault(`Its <${unclosed.slice(0, 40)}> is never closed.`);
      return { ...readQuestion(element, warn), topic };
    });
  });
  if (/<quiz>/i.test(xml) && !/<\/quiz\s*>/i.test(xml)) {
    const reason = 'The file ends before </quiz>, so it may have been cut off.';
    findings.warnings.push({ line: xml.trimEnd().split('\n').length, reason });
  }
}
