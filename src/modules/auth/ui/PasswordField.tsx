import type { ReactNode } from 'react';
import type { RegisterOptions } from 'react-hook-form';
import { Field } from '#ui/fields.tsx';
import { PasswordInput } from './secret-inputs.tsx';

interface Props {
  name: string;
  label: string;
  autoComplete: 'current-password' | 'new-password';
  hint?: ReactNode;
  rules?: RegisterOptions;
}

/** A masked field with a button that shows what was typed. Use it inside a `Form`. */
export function PasswordField({
  autoComplete,
  rules = { required: 'Enter the password' },
  ...field
}: Props): ReactNode {
  return (
    <Field {...field} rules={rules}>
      {(control) => <PasswordInput {...control} label={field.label} autoComplete={autoComplete} />}
    </Field>
  );
}
