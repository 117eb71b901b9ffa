import type { ReactNode } from 'react';
import { useForm, type RegisterOptions } from 'react-hook-form';
import type { Answer } from '#client/routes.ts';
import { FolderOptions } from '#modules/courses/ui/FolderOptions.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { CheckboxField, SelectField, TextAreaField, TextField } from '#ui/fields.tsx';
import { Form, FormActions } from '#ui/Form.tsx';
import { notify } from '#ui/notices.ts';
import { MAX_MINUTES } from '../limits.ts';
import { createQuiz, updateQuiz } from './admin-queries.ts';

export type AdminQuiz = Answer<'GET /api/admin/quizzes'>[number];
type Values = Omit<AdminQuiz, 'id' | 'questionCount' | 'createdAt'>;

const NEW_TEST = {
  title: '',
  description: '',
  timeLimit: 30,
  passingScore: 70,
  shuffleQuestions: false,
  shuffleOptions: false,
};

function between(min: number, max: number): RegisterOptions {
  return {
    valueAsNumber: true,
    validate: (value: number) =>
      (Number.isInteger(value) && value >= min && value <= max) ||
      `Enter a whole number from ${min} to ${max}`,
  };
}

interface Props {
  /** The test to edit, if it is not a new one. */
  quiz?: AdminQuiz;
  category: string;
  onSaved: (quiz: AdminQuiz) => void;
  onClose: () => void;
}

export function QuizFormDialog({ quiz, category, onSaved, onClose }: Props): ReactNode {
  const form = useForm<Values>({ defaultValues: quiz ?? { ...NEW_TEST, category } });

  async function save(body: Values): Promise<void> {
    onSaved(await (quiz ? updateQuiz({ params: { id: quiz.id }, body }) : createQuiz({ body })));
    notify('Success', `Mock test ${quiz ? 'updated' : 'created'} successfully`);
    onClose();
  }

  return (
    <Dialog title={quiz ? 'Edit Mock Test' : 'New Mock Test'} onClose={onClose}>
      <Form
        form={form}
        onSubmit={save}
        failed={[quiz ? 'Failed to update quiz' : 'Failed to create quiz']}
      >
        <TextField
          data-autofocus
          name="title"
          label="Title *"
          maxLength={200}
          rules={{ validate: (title: string) => title.trim() !== '' || 'Enter a title' }}
        />
        <SelectField name="category" label="Category *" rules={{ required: 'Choose a category' }}>
          <option value="">Choose a folder</option>
          <FolderOptions />
        </SelectField>
        <TextAreaField name="description" label="Description" maxLength={2000} />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            name="timeLimit"
            label="Time Limit (minutes)"
            type="number"
            min={1}
            max={MAX_MINUTES}
            rules={between(1, MAX_MINUTES)}
          />
          <TextField
            name="passingScore"
            label="Passing Score (%)"
            type="number"
            min={0}
            max={100}
            rules={between(0, 100)}
          />
        </div>
        <div>
          <CheckboxField name="shuffleQuestions" label="Shuffle the questions" />
          <CheckboxField
            name="shuffleOptions"
            label="Shuffle the options"
            hint="True and False, and options such as “None of the above”, keep their places."
          />
        </div>
        <FormActions onCancel={onClose} busy="Saving...">
          {quiz ? 'Save Changes' : 'Create Test'}
        </FormActions>
      </Form>
    </Dialog>
  );
}
