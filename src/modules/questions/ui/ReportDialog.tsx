import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '#client/api.ts';
import { Dialog } from '#ui/Dialog.tsx';
import { TextAreaField } from '#ui/fields.tsx';
import { Form, FormActions } from '#ui/Form.tsx';
import { notify } from '#ui/notices.ts';

interface Props {
  questionId: number;
  onSent: () => void;
  onClose: () => void;
}

export default function ReportDialog({ questionId, onSent, onClose }: Props): ReactNode {
  const form = useForm({ defaultValues: { comment: '' } });

  async function send(body: { comment: string }): Promise<void> {
    await api('POST /api/questions/:id/report', { params: { id: questionId }, body });
    onSent();
    onClose();
    notify('Report sent', 'Thank you. Your trainer will check this question.');
  }

  return (
    <Dialog title="Report this question" onClose={onClose}>
      <Form form={form} onSubmit={send} failed={['Report not sent']}>
        <TextAreaField
          name="comment"
          label="What looks wrong?"
          hint="Your trainer sees this with your name."
          maxLength={1000}
          data-autofocus
          rules={{ required: 'Please say what looks wrong' }}
        />
        <FormActions onCancel={onClose} busy="Sending…">
          Send report
        </FormActions>
      </Form>
    </Dialog>
  );
}
