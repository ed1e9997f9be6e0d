import type { ReactNode } from 'react';
import { errorMessage } from '#web/lib/api-error.ts';
import { useChange } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';

interface Props {
  fileName: string;
  isReady: boolean;
  hint: string;
  action: string;
  onStart: () => Promise<unknown>;
  onRemove: () => Promise<{ message: string }>;
  children: ReactNode;
}

/** A waiting file, with the buttons that start and remove it. */
export function PreviewFrame({
  fileName,
  isReady,
  hint,
  action,
  onStart,
  onRemove,
  children,
}: Props): ReactNode {
  const start = useChange(onStart, 'imports');
  return (
    <div className="flex flex-col gap-4 border-t pt-4">
      <h3 className="font-semibold wrap-anywhere">
        Preview of <bdi>{fileName}</bdi>
      </h3>
      {children}
      <FormError
        message={start.error ? errorMessage(start.error, 'Failed to start the import') : undefined}
      />
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="flex-1 basis-56 text-xs text-muted">
          {isReady ? hint : 'The rows show here once everything above is chosen.'}
        </p>
        <Button
          variant="ghost"
          onClick={() => act({ call: onRemove, refreshes: 'imports', failure: 'Failed to remove the file' })}
        >
          Remove file
        </Button>
        <Button variant="primary" disabled={!isReady} busy={start.isPending} onClick={() => start.mutate()}>
          {action}
        </Button>
      </div>
    </div>
  );
}
