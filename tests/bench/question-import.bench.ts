// Imports 5,000 exam-sized questions in each format through the real call, then the same file again.
import type { QuestionDraft } from '#modules/questions/draft.ts';
import { toGift, toRows } from '#modules/questions/formats/export.ts';
import { writeCsv } from '#server/tables/write-csv.ts';
import { createCourse, signInAdmin } from '#tests/support/people.ts';
import { workbook } from '#tests/support/workbook.ts';
import { timed, withProduct } from './harness.ts';

const COUNT = 5000;

const drafts = Array.from({ length: COUNT }, (_, n): QuestionDraft => {
  const options = ['Isolate', 'Reinstall', 'Restore', 'Monitor'].map(
    (verb) => `${verb} host ${n} at once`,
  );
  return {
    question: `An analyst confirms that ransomware is spreading from host ${n}. What should be done first?`,
    questionType: 'multiple_choice',
    options,
    correctAnswers: options.slice(0, 1),
    explanation:
      'Containment comes before eradication and recovery, and it preserves the evidence.',
    topic: `Domain ${n % 8}`,
  };
});

function asAiken({ question, options, explanation = '' }: QuestionDraft) {
  const lettered = options.map((option, index) => `${'ABCD'.charAt(index)}) ${option}`);
  return [question, ...lettered, 'ANSWER: A', `Explanation: ${explanation}`, ''].join('\n');
}

function asXml({ question, options, explanation = '' }: QuestionDraft) {
  const answers = options.map(
    (option, index) => `<answer fraction="${index ? 0 : 100}"><text>${option}</text></answer>`,
  );
  return `<question type="multichoice"><questiontext format="html"><text><![CDATA[<p>${question}</p>]]></text></questiontext>
<generalfeedback><text>${explanation}</text></generalfeedback>${answers.join('')}</question>`;
}

const FILES = {
  GIFT: toGift(drafts),
  Aiken: drafts.map(asAiken).join('\n'),
  'Moodle XML': `<quiz>${drafts.map(asXml).join('\n')}</quiz>`,
  CSV: writeCsv(toRows(drafts)),
  XLSX: new Uint8Array(workbook([toRows(drafts)])),
};

await withProduct(async () => {
  const admin = await signInAdmin();
  const rows: Record<string, object> = {};
  for (const [format, content] of Object.entries(FILES)) {
    const form = { file: new File([content], 'bank'), category: (await createCourse()).folderId };
    const importing = (expected: number) =>
      timed(async () => {
        const { created } = await admin.ok('POST /api/admin/questions/import', { form });
        if (created !== expected) throw new Error(`${format} created ${created}, not ${expected}.`);
      });
    rows[format] = {
      kB: Math.round(form.file.size / 1000),
      'import ms': Math.round(await importing(COUNT)),
      'again ms': Math.round(await importing(0)),
    };
  }
  console.table(rows);
});
