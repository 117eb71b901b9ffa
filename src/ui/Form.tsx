import { useState, type ReactNode } from 'react';
import {
  FormProvider,
  useFormState,
  type FieldValues,
  type Path,
  type UseFormReturn,
} from 'react-hook-form';
import { ApiError } from '#client/api.ts';
import { Button } from './Button.tsx';
import { Callout } from './Callout.tsx';
import { reportFailure, type FailureWords } from './with-notice.ts';

interface Props<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  onSubmit: (values: Values) => unknown;
  /** The notice when `onSubmit` throws. */
  failed: FailureWords;
  onInvalid?: () => void;
  /** For a long form: lists the faults at the top, each linked to its field. */
  summary?: boolean;
  className?: string;
  children: ReactNode;
}

type Labels = Record<string, string>;

/** Each field's label by its name, without the star that marks it as required. */
function labelsIn(form: HTMLFormElement): Labels {
  const labels: Labels = {};
  for (const control of form.querySelectorAll<HTMLInputElement>('input, select, textarea')) {
    const isOneOfMany = form.elements.namedItem(control.name) instanceof RadioNodeList;
    const label = isOneOfMany
      ? control.closest('fieldset')?.querySelector('legend')
      : control.labels?.[0];
    if (label) labels[control.name] = label.textContent.replace(/\s*\*$/, '');
  }
  return labels;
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
  const [labels, setLabels] = useState<Labels>({});

  async function submit(values: Values, shown: Labels): Promise<void> {
    try {
      await onSubmit(values);
    } catch (error) {
      const fields = error instanceof ApiError ? Object.entries(error.body.fields ?? {}) : [];
      const known = fields.filter(([name]) => name in values);
      for (const [index, [name, message]] of known.entries()) {
        form.setError(name as Path<Values>, { message }, { shouldFocus: index === 0 });
      }
      reportFailure(error, failed, shown);
    }
  }

  return (
    <FormProvider {...form}>
      <form
        noValidate
        method="post"
        className={className}
        onSubmit={(event) => {
          event.stopPropagation();
          const shown = labelsIn(event.currentTarget);
          if (summary) setLabels(shown);
          void form.handleSubmit((values) => submit(values, shown), onInvalid)(event);
        }}
      >
        {summary && <FaultSummary form={form} labels={labels} />}
        {children}
      </form>
    </FormProvider>
  );
}

function withLabel(message: string, label = ''): string {
  return message.toLowerCase().includes(label.toLowerCase()) ? message : `${label}: ${message}`;
}

function FaultSummary<Values extends FieldValues>({
  form,
  labels,
}: {
  form: UseFormReturn<Values>;
  labels: Labels;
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
          {withLabel(message, labels[name])}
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

interface ActionsProps extends SubmitProps {
  onCancel?: () => void;
  /** For a long form in a dialog: keeps the row in view. */
  sticky?: boolean;
}

/** The last row of a form: Cancel, and the submit button. */
export function FormActions({ onCancel, sticky, ...submit }: ActionsProps): ReactNode {
  return (
    <div className={sticky ? 'dialog-footer' : 'flex flex-wrap justify-end gap-3 pt-2'}>
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
      <SubmitButton {...submit} />
    </div>
  );
}
