import { useId, type ReactNode } from 'react';
import { api } from '#client/api.ts';
import type { Answer } from '#client/routes.ts';
import { Badge } from '#ui/Badge.tsx';
import { Button } from '#ui/Button.tsx';
import { counted } from '#ui/format.ts';
import { DIFFICULTY_LABELS } from './labels.ts';
import { useQuiz } from './use-quiz.tsx';

const TOPICS_SHOWN = 2;

type Template = Answer<'GET /api/quiz-templates'>[number];

function TemplateCard({ template }: { template: Template }): ReactNode {
  const {
    id,
    name,
    difficulty,
    questionCount,
    timeLimit,
    courseName,
    topicNames,
    available,
    running,
  } = template;
  const quiz = useQuiz(() => api('POST /api/generate-quiz', { body: { templateId: id } }));
  const nameId = useId();
  const moreTopics = topicNames.length - TOPICS_SHOWN;
  const label = running ? 'Resume Quiz' : 'Start Quiz';

  return (
    <li className="card flex min-w-0 flex-col gap-2">
      <div className="flex items-start justify-between gap-3">
        <h3 id={nameId} dir="auto" className="min-w-0 text-lg">
          {name}
        </h3>
        <Badge>{DIFFICULTY_LABELS[difficulty]}</Badge>
      </div>
      <p className="text-sm">
        {counted(questionCount, 'question')} · {counted(timeLimit, 'minute')} ·{' '}
        <bdi>{courseName}</bdi>
      </p>
      {topicNames.length > 0 && (
        <p className="text-sm text-ink-muted">
          <bdi>{topicNames.slice(0, TOPICS_SHOWN).join('; ')}</bdi>
          {moreTopics > 0 && (
            <span className="font-semibold whitespace-nowrap"> +{moreTopics} more</span>
          )}
        </p>
      )}
      {available < questionCount && (
        <p className="text-sm text-warning">
          {available === 0
            ? 'This quiz is being prepared and will be available soon.'
            : `The bank has ${counted(available, 'question')} for it so far, so it will be shorter.`}
        </p>
      )}
      <div className="mt-auto pt-2">
        <Button
          className="max-sm:w-full"
          aria-describedby={nameId}
          aria-disabled={quiz.generating}
          disabled={available === 0 && !running}
          onClick={quiz.start}
        >
          {quiz.generating ? 'Generating...' : label}
        </Button>
      </div>
      {quiz.dialog}
    </li>
  );
}

export function TemplateCards({ templates }: { templates: Template[] }): ReactNode {
  return (
    <ul className="grid gap-4 md:grid-cols-2">
      {templates.map((template) => (
        <TemplateCard key={template.id} template={template} />
      ))}
    </ul>
  );
}
