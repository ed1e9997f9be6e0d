import { clsx } from 'clsx';
import { ChevronDown, Search, X } from 'lucide-react';
import { createContext, use, useId, type ComponentProps, type ReactNode } from 'react';
import { characters } from '#contracts/platform/text.ts';
import { t } from '#web/lib/messages.ts';
import { IconButton } from './Button.tsx';

const FieldContext = createContext<{ id?: string; 'aria-describedby'?: string; 'aria-invalid'?: boolean }>(
  {},
);

export function Counter({ text, max }: { text: string; max: number }): ReactNode {
  const { length } = characters(text);
  return (
    <span className={clsx('text-xs tabular-nums', length > max ? 'font-medium text-danger' : 'text-muted')}>
      {length}/{max}
    </span>
  );
}

interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  /** Shown opposite the label, such as a `Counter`. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** Labels the one control inside it, and ties its hint or error to that control. */
export function Field({ label, hint, error, aside, className, children }: FieldProps): ReactNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <div className="flex items-baseline justify-between gap-3">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {aside}
      </div>
      <FieldContext
        value={{ id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': Boolean(error) }}
      >
        {children}
      </FieldContext>
      {note && (
        <div
          id={`${id}-note`}
          role={error ? 'alert' : undefined}
          className={clsx('text-xs', error ? 'text-danger' : 'text-muted')}
        >
          {note}
        </div>
      )}
    </div>
  );
}

/** Phones zoom in on a control whose text is under 16 px. */
export const CONTROL =
  'w-full min-w-0 rounded-md border border-line-strong bg-raised px-3 placeholder:text-muted focus-visible:-outline-offset-1 disabled:opacity-60 aria-invalid:border-danger pointer-coarse:text-base';

export function Input({ className, ...rest }: ComponentProps<'input'>): ReactNode {
  return <input dir="auto" {...use(FieldContext)} className={clsx(CONTROL, 'h-9', className)} {...rest} />;
}

export function Textarea({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      dir="auto"
      rows={4}
      {...use(FieldContext)}
      className={clsx(CONTROL, 'block py-2 leading-6', className)}
      {...rest}
    />
  );
}

export function Select({ className, ...rest }: ComponentProps<'select'>): ReactNode {
  return (
    <div className={clsx('relative min-w-0', className)}>
      <select
        {...use(FieldContext)}
        className={clsx(CONTROL, 'h-9 appearance-none truncate pe-8')}
        {...rest}
      />
      <ChevronDown className="pointer-events-none absolute end-2.5 top-2.5 text-muted" />
    </div>
  );
}

interface SearchProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  className?: string;
}

export function SearchInput({ label, value, onChange, className }: SearchProps): ReactNode {
  return (
    <div className={clsx('relative min-w-0', className)}>
      <Search className="pointer-events-none absolute top-2.5 left-2.5 text-muted" />
      <Input
        role="searchbox"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="px-8!"
      />
      {value && (
        <IconButton
          icon={X}
          label={t('ui.clearSearch')}
          className="absolute top-0.5 right-0.5"
          onClick={() => onChange('')}
        />
      )}
    </div>
  );
}

/** Without `label`, give it an `aria-label`. */
export function Checkbox({
  label,
  className,
  ...rest
}: ComponentProps<'input'> & { label?: ReactNode }): ReactNode {
  return (
    <label
      className={clsx(
        'inline-flex min-h-6 min-w-6 cursor-pointer items-center gap-2',
        !label && 'justify-center',
        className,
      )}
    >
      <input type="checkbox" className="size-4 shrink-0 cursor-pointer accent-accent" {...rest} />
      {label}
    </label>
  );
}
