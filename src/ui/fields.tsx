import { useId, type ComponentProps, type ReactNode } from 'react';
import {
  get,
  useFormContext,
  useFormState,
  type FieldError,
  type RegisterOptions,
} from 'react-hook-form';

interface FieldProps {
  name: string;
  label: ReactNode;
  hint?: ReactNode;
  rules?: RegisterOptions;
  /** For the field as a whole, as in a grid. */
  className?: string;
}

type Control<Tag extends 'input' | 'textarea' | 'select'> = FieldProps &
  Omit<ComponentProps<Tag>, keyof FieldProps>;

/** Unlike `required`, it refuses spaces alone. */
export function notBlank(fault: string): Pick<RegisterOptions, 'validate'> {
  return { validate: (text: string) => text.trim() !== '' || fault };
}

function useFault(name: string): string | undefined {
  const { errors } = useFormState({ name });
  return get<typeof errors, FieldError | undefined>(errors, name)?.message;
}

function Notes({ id, hint, fault }: { id: string; hint: ReactNode; fault?: string }): ReactNode {
  return (
    <div id={id} className="text-sm">
      {fault && <p className="mt-1 font-semibold text-danger">{fault}</p>}
      {hint && <p className="mt-1 text-ink-muted">{hint}</p>}
    </div>
  );
}

type ControlProps = ReturnType<ReturnType<typeof useFormContext>['register']> & {
  id: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
};

/** A label, a control of the caller's making, and its hint and fault. Use it inside a `Form`. */
export function Field({
  name,
  label,
  hint,
  rules,
  className,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const { register } = useFormContext();
  const fault = useFault(name);
  const id = useId();
  return (
    <div className={className}>
      <label htmlFor={id} className="label">
        {label}
      </label>
      {children({
        ...register(name, rules),
        id,
        className: 'input',
        'aria-invalid': fault !== undefined,
        'aria-describedby': `${id}-notes`,
      })}
      <Notes id={`${id}-notes`} hint={hint} fault={fault} />
    </div>
  );
}

export function TextField({
  name,
  label,
  hint,
  rules,
  className,
  ...input
}: Control<'input'>): ReactNode {
  return (
    <Field {...{ name, label, hint, rules, className }}>
      {(control) => <input dir="auto" {...control} {...input} />}
    </Field>
  );
}

/** A whole number within its bounds. */
export function NumberField({
  min,
  max,
  ...field
}: Omit<FieldProps, 'rules'> & { min: number; max: number }): ReactNode {
  const rules: RegisterOptions = {
    valueAsNumber: true,
    validate: (value: number) =>
      (Number.isInteger(value) && value >= min && value <= max) ||
      `Enter a whole number from ${min} to ${max}`,
  };
  return <TextField type="number" inputMode="numeric" {...{ min, max, rules }} {...field} />;
}

/** Offers what is known, and takes anything else too. */
export function SuggestField({
  suggestions = [],
  ...field
}: Control<'input'> & { suggestions: string[] | undefined }): ReactNode {
  const list = useId();
  return (
    <div>
      <TextField list={list} autoComplete="off" {...field} />
      <datalist id={list}>
        {suggestions.map((value) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </div>
  );
}

export function TextAreaField({
  name,
  label,
  hint,
  rules,
  className,
  ...area
}: Control<'textarea'>): ReactNode {
  return (
    <Field {...{ name, label, hint, rules, className }}>
      {(control) => <textarea dir="auto" rows={3} {...control} {...area} />}
    </Field>
  );
}

export function SelectField({
  name,
  label,
  hint,
  rules,
  className,
  ...select
}: Control<'select'>): ReactNode {
  return (
    <Field {...{ name, label, hint, rules, className }}>
      {(control) => <select {...control} {...select} />}
    </Field>
  );
}

export function CheckboxField({ name, label, hint, rules, className }: FieldProps): ReactNode {
  const { register } = useFormContext();
  const fault = useFault(name);
  const id = useId();
  return (
    <div className={className}>
      <label className="choice">
        <input type="checkbox" aria-describedby={id} {...register(name, rules)} />
        {label}
      </label>
      <Notes id={id} hint={hint} fault={fault} />
    </div>
  );
}

/** Its value is the list of those ticked, so its default must be a list. */
export function CheckboxGroup({
  name,
  label,
  hint,
  rules,
  className,
  options,
}: FieldProps & { options: { value: string; label: ReactNode }[] }): ReactNode {
  const { register } = useFormContext();
  const fault = useFault(name);
  const id = useId();
  return (
    <fieldset className={className} aria-describedby={id}>
      <legend className="label">{label}</legend>
      <div className="grid gap-x-4 sm:grid-cols-2">
        {options.map((option) => (
          <label key={option.value} className="choice">
            <input type="checkbox" value={option.value} {...register(name, rules)} />
            {option.label}
          </label>
        ))}
      </div>
      <Notes id={id} hint={hint} fault={fault} />
    </fieldset>
  );
}
