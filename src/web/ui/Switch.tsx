import { useId, type ReactNode } from 'react';

interface Props {
  label: string;
  description?: ReactNode;
  /** Says the state in a word, beside the switch. */
  status?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Switch({ label, description, status, checked, onChange, disabled }: Props): ReactNode {
  const id = useId();
  return (
    <div className="flex items-center gap-3">
      <div className="min-w-0 flex-1">
        <label id={`${id}-label`} htmlFor={id} className="font-medium">
          {label}
        </label>
        {description && <p className="mt-0.5 text-xs text-muted">{description}</p>}
      </div>
      {status && <span className="text-xs text-muted">{status}</span>}
      <button
        id={id}
        type="button"
        role="switch"
        aria-labelledby={`${id}-label`}
        aria-checked={checked}
        onClick={() => onChange(!checked)}
        disabled={disabled}
        className="group h-6 w-10 shrink-0 rounded-full border border-line-strong bg-canvas px-[3px] disabled:opacity-50 aria-checked:border-accent aria-checked:bg-accent"
      >
        <span className="block size-4 rounded-full bg-muted transition-transform group-aria-checked:translate-x-4 group-aria-checked:bg-on-accent" />
      </button>
    </div>
  );
}
