import type { ReactNode } from 'react';

interface Props<Value> {
  label: string;
  options: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A few choices side by side, of which one is always chosen. */
export function Segments<Value>({ label, options, value, onChange }: Props<Value>): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="flex h-9 shrink-0 gap-0.5 self-start rounded-md border border-line-strong bg-raised p-0.5"
    >
      {options.map((option) => (
        <button
          key={option.label}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className="rounded px-2.5 font-medium whitespace-nowrap text-muted hover:text-ink aria-pressed:bg-accent-soft aria-pressed:text-accent"
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
