import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Form, FormActions } from '#ui/Form.tsx';
import { notify } from '#ui/notices.ts';
import { PasswordField } from './PasswordField.tsx';

interface Props {
  minLength: number;
  change: (passwords: { currentPassword: string; newPassword: string }) => Promise<unknown>;
  onClose: () => void;
}

export function ChangePasswordForm({ minLength, change, onClose }: Props): ReactNode {
  const form = useForm({ defaultValues: { currentPassword: '', newPassword: '' } });
  const message = `Use at least ${minLength} characters.`;
  return (
    <Form
      form={form}
      failed={['Password Not Changed']}
      onSubmit={async (passwords) => {
        await change(passwords);
        notify('Password Changed', 'Every other device has been logged out.');
        onClose();
      }}
    >
      <PasswordField
        name="currentPassword"
        label="Current password"
        autoComplete="current-password"
      />
      <PasswordField
        name="newPassword"
        label="New password"
        autoComplete="new-password"
        hint={`${minLength} characters or more. A few unrelated words work well.`}
        rules={{ required: message, minLength: { value: minLength, message } }}
      />
      <FormActions onCancel={onClose} busy="Changing...">
        Change Password
      </FormActions>
    </Form>
  );
}
