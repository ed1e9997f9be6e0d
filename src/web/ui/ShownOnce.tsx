import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { CopyButton } from './CopyButton.tsx';
import { Actions } from './Dialog.tsx';

interface Props {
  label: string;
  secret: string;
  onDone: () => void;
  /** How to use it. */
  children: ReactNode;
}

/** A dialog's content for a secret that the server will not tell again. */
export function ShownOnce({ label, secret, onDone, children }: Props): ReactNode {
  return (
    <div className="flex flex-col gap-4">
      <p className="font-medium">Copy it now. It is not shown again.</p>
      <div className="flex flex-wrap items-center gap-2">
        <output
          aria-label={label}
          className="min-w-0 flex-1 basis-64 rounded-md border bg-raised px-3 py-2 font-mono text-xs wrap-anywhere select-all"
        >
          {secret}
        </output>
        <CopyButton text={secret} />
      </div>
      <p className="text-muted">{children}</p>
      <Actions>
        <Button variant="primary" onClick={onDone}>
          Done
        </Button>
      </Actions>
    </div>
  );
}
