// Bare controls, for `Form` fields and for the login page, which does without the form library.
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';

export const CODE_LENGTH = 6;

/** A masked input with a button that shows what was typed. */
export function PasswordInput({
  label,
  ...input
}: ComponentProps<'input'> & { label: string }): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <div className="relative">
      <input
        {...input}
        className="input pr-16"
        type={shown ? 'text' : 'password'}
        autoCapitalize="none"
        spellCheck={false}
      />
      <Button
        variant="quiet"
        className="absolute inset-y-px right-px min-h-0 w-15"
        aria-controls={input.id}
        onClick={() => setShown(!shown)}
      >
        {shown ? 'Hide' : 'Show'}
        <span className="sr-only"> {label.toLowerCase()}</span>
      </Button>
    </div>
  );
}

/** Arabic keyboards type digits of their own, and apps copy a code with a space in it. */
function digitsOf(text: string): string {
  return text
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\D/g, '')
    .slice(0, CODE_LENGTH);
}

/** Takes six digits from an authenticator app, and nothing else. */
export function CodeInput({ onChange, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <input
      {...input}
      className="input font-mono text-xl tracking-[0.3em]"
      inputMode="numeric"
      autoComplete="one-time-code"
      onChange={(event) => {
        event.target.value = digitsOf(event.target.value);
        onChange?.(event);
      }}
    />
  );
}
