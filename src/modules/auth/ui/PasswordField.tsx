import { useState, type ReactNode } from 'react';
import type { RegisterOptions } from 'react-hook-form';
import { Button } from '#ui/Button.tsx';
import { Field } from '#ui/fields.tsx';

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
  const [shown, setShown] = useState(false);
  return (
    <Field {...field} rules={rules}>
      {(control) => (
        <div className="relative">
          <input
            {...control}
            className="input pr-16"
            type={shown ? 'text' : 'password'}
            autoComplete={autoComplete}
            autoCapitalize="none"
            spellCheck={false}
          />
          <Button
            variant="quiet"
            className="absolute inset-y-px right-px min-h-0 w-15"
            aria-controls={control.id}
            onClick={() => setShown(!shown)}
          >
            {shown ? 'Hide' : 'Show'}
            <span className="sr-only"> {field.label.toLowerCase()}</span>
          </Button>
        </div>
      )}
    </Field>
  );
}
