import type { ReactNode } from 'react';

interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
  /** For one with no visible label. */
  'aria-label'?: string;
  className?: string;
  children?: ReactNode;
}

/** It acts at once. In a `Form`, use `CheckboxField`. */
export function Checkbox({ onChange, className = '', children, ...input }: Props): ReactNode {
  return (
    <label className={`choice ${className}`}>
      <input type="checkbox" onChange={({ target }) => onChange(target.checked)} {...input} />
      {children}
    </label>
  );
}
