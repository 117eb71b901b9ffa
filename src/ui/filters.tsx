import { useEffect, useId, useState, type ComponentProps, type ReactNode } from 'react';

interface FilterProps {
  label: string;
  onChange: (value: string) => void;
}

type Props<Tag extends 'input' | 'select'> = FilterProps & Omit<ComponentProps<Tag>, 'onChange'>;

function Filter({
  label,
  className = '',
  children,
}: {
  label: string;
  className?: string;
  children: (id: string) => ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className={`min-w-36 flex-1 ${className}`}>
      <label htmlFor={id} className="label">
        {label}
      </label>
      {children(id)}
    </div>
  );
}

/** The row of controls above a list. They act at once, with no form. */
export function FilterBar({ children }: { children: ReactNode }): ReactNode {
  return <div className="mb-4 flex flex-wrap items-end gap-3">{children}</div>;
}

export function InputFilter({ label, onChange, className, ...input }: Props<'input'>): ReactNode {
  return (
    <Filter label={label} className={className}>
      {(id) => (
        <input
          id={id}
          type="search"
          dir="auto"
          className="input"
          onChange={({ target }) => {
            onChange(target.value);
          }}
          {...input}
        />
      )}
    </Filter>
  );
}

export function SelectFilter({
  label,
  onChange,
  className,
  ...select
}: Props<'select'>): ReactNode {
  return (
    <Filter label={label} className={className}>
      {(id) => (
        <select
          id={id}
          className="input"
          onChange={({ target }) => {
            onChange(target.value);
          }}
          {...select}
        />
      )}
    </Filter>
  );
}

/** The value, once it has been still for 300 ms. */
export function useDebounced<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(setSettled, 300, value);
    return () => {
      clearTimeout(timer);
    };
  }, [value]);
  return settled;
}
