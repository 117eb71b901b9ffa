import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Button } from '#ui/Button.tsx';
import { Callout } from '#ui/Callout.tsx';
import { TextField } from '#ui/fields.tsx';
import { Form } from '#ui/Form.tsx';

interface Props {
  wasWrong: boolean;
  submit: (password: string) => void;
}

/** The password opens the file in this browser and goes nowhere else. */
export function PasswordForm({ wasWrong, submit }: Props): ReactNode {
  const form = useForm({ defaultValues: { password: '' } });
  return (
    <div className="card m-auto w-[calc(100%-2rem)] max-w-sm">
      <h3 className="mb-4 text-lg">This PDF needs a password</h3>
      <Form
        form={form}
        failed={['PDF Loading Error']}
        onSubmit={({ password }) => Promise.resolve(password).then(submit)}
      >
        {wasWrong && <Callout tone="danger">That password did not open it.</Callout>}
        <TextField
          name="password"
          label="PDF password"
          type="password"
          autoComplete="off"
          autoFocus
        />
        <Button type="submit" variant="primary">
          Open PDF
        </Button>
      </Form>
    </div>
  );
}
