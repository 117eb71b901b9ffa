import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Form, FormActions } from '#ui/Form.tsx';
import { PasswordField } from './PasswordField.tsx';

interface Props {
  action: string;
  failure: string;
  onConfirm: (body: { currentPassword: string }) => Promise<unknown>;
  onCancel: () => void;
  /** What will happen. */
  children: ReactNode;
}

/** Asks for the password before a change to how an account is protected. */
export function ConfirmPasswordForm({
  action,
  failure,
  onConfirm,
  onCancel,
  children,
}: Props): ReactNode {
  const form = useForm({ defaultValues: { currentPassword: '' } });
  return (
    <Form form={form} failed={[failure]} onSubmit={onConfirm}>
      <p className="text-sm">{children}</p>
      <PasswordField
        name="currentPassword"
        label="Current password"
        autoComplete="current-password"
      />
      <FormActions onCancel={onCancel}>{action}</FormActions>
    </Form>
  );
}
