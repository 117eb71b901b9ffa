import type { ReactNode } from 'react';
import { Field } from '#ui/fields.tsx';

export const CODE_LENGTH = 6;

/** Arabic keyboards type digits of their own, and apps copy a code with a space in it. */
function digitsOf(text: string): string {
  return text
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\D/g, '')
    .slice(0, CODE_LENGTH);
}

/** The `token` field: six digits from an authenticator app. */
export function CodeField({ label, autoFocus }: { label: string; autoFocus?: boolean }): ReactNode {
  const message = 'Please enter a 6-digit verification code.';
  return (
    <Field
      name="token"
      label={label}
      rules={{ required: message, minLength: { value: CODE_LENGTH, message } }}
    >
      {(control) => (
        <input
          {...control}
          className="input font-mono text-xl tracking-[0.3em]"
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus={autoFocus}
          onChange={(event) => {
            event.target.value = digitsOf(event.target.value);
            void control.onChange(event);
          }}
        />
      )}
    </Field>
  );
}
