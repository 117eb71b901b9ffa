import type { ReactNode } from 'react';
import { Field } from '#ui/fields.tsx';
import { CODE_LENGTH, CodeInput } from './secret-inputs.tsx';

/** The `token` field: six digits from an authenticator app. */
export function CodeField({ label, autoFocus }: { label: string; autoFocus?: boolean }): ReactNode {
  const message = 'Please enter a 6-digit verification code.';
  return (
    <Field
      name="token"
      label={label}
      rules={{ required: message, minLength: { value: CODE_LENGTH, message } }}
    >
      {({ onChange, ...control }) => (
        <CodeInput {...control} autoFocus={autoFocus} onChange={(event) => void onChange(event)} />
      )}
    </Field>
  );
}
