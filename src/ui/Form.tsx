import type { ReactNode } from 'react';
import {
  FormProvider,
  useFormState,
  type FieldValues,
  type Path,
  type UseFormReturn,
} from 'react-hook-form';
import { ApiError, messageOf } from '#client/api.ts';
import { Button } from './Button.tsx';
import { Callout } from './Callout.tsx';
import { notifyFailure } from './notices.ts';

interface Props<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  onSubmit: (values: Values) => unknown;
  /** The notice when `onSubmit` throws. With no text, it shows the server's message. */
  failed: [title: string, text?: string];
  onInvalid?: () => void;
  /** For a long form: lists the faults at the top, each linked to its field. */
  summary?: boolean;
  className?: string;
  children: ReactNode;
}

/** Validates on submit, keeps what was typed, and puts the server's faults beside their fields. */
export function Form<Values extends FieldValues>({
  form,
  onSubmit,
  failed,
  onInvalid,
  summary,
  className = 'space-y-4',
  children,
}: Props<Values>): ReactNode {
  const submit = form.handleSubmit(async (values) => {
    try {
      await onSubmit(values);
    } catch (error) {
      const fields = error instanceof ApiError ? Object.entries(error.body.fields ?? {}) : [];
      const known = fields.filter(([name]) => name in values);
      for (const [index, [name, message]] of known.entries()) {
        form.setError(name as Path<Values>, { message }, { shouldFocus: index === 0 });
      }
      notifyFailure(failed[0], failed[1] ?? messageOf(error));
    }
  }, onInvalid);

  return (
    <FormProvider {...form}>
      <form
        noValidate
        method="post"
        className={className}
        onSubmit={(event) => {
          event.stopPropagation();
          void submit(event);
        }}
      >
        {summary && <FaultSummary form={form} />}
        {children}
      </form>
    </FormProvider>
  );
}

function FaultSummary<Values extends FieldValues>({
  form,
}: {
  form: UseFormReturn<Values>;
}): ReactNode {
  const { errors } = useFormState({ control: form.control });
  const faults = Object.entries(errors).flatMap(([name, error]) =>
    typeof error?.message === 'string'
      ? [{ name: name as Path<Values>, message: error.message }]
      : [],
  );
  if (faults.length === 0) return null;
  return (
    <Callout tone="danger">
      <p className="font-semibold">Please correct the following</p>
      {faults.map(({ name, message }) => (
        <button
          key={name}
          type="button"
          className="block py-1 text-left underline"
          onClick={() => {
            form.setFocus(name);
          }}
        >
          {message}
        </button>
      ))}
    </Callout>
  );
}

interface SubmitProps {
  /** The label while the request is pending. */
  busy?: string;
  disabled?: boolean;
  className?: string;
  children: ReactNode;
}

export function SubmitButton({
  busy,
  disabled = false,
  className,
  children,
}: SubmitProps): ReactNode {
  const { isSubmitting } = useFormState();
  return (
    <Button
      type="submit"
      variant="primary"
      className={className}
      disabled={disabled || isSubmitting}
    >
      {isSubmitting && busy ? busy : children}
    </Button>
  );
}

/** The last row of a form: Cancel, and the submit button. */
export function FormActions({
  onCancel,
  ...submit
}: SubmitProps & { onCancel?: () => void }): ReactNode {
  return (
    <div className="flex flex-wrap justify-end gap-3 pt-2">
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
      <SubmitButton {...submit} />
    </div>
  );
}
