import { useState, type ReactNode } from 'react';
import type { SalesImport } from '#contracts/integrations/imports/routes.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Meter } from '#web/ui/Meter.tsx';
import { Time } from '#web/ui/Time.tsx';

interface Props {
  file: Pick<SalesImport, 'file_name' | 'status' | 'progress' | 'unreadable' | 'error' | 'created_at'>;
  /** What has become of its rows. Those that are false are left out. */
  counts: (string | false)[];
  onStop: () => void;
  /** Shown on demand, once it is over. */
  unreadRows: ReactNode;
  /** More buttons for one that is over. */
  children?: ReactNode;
}

export const isUnderWay = ({ status }: Pick<SalesImport, 'status'>): boolean =>
  status === 'running' || status === 'undoing';

/** One import of a list, from its start on. */
export function ImportStatus({ file, counts, onStop, unreadRows, children }: Props): ReactNode {
  const [showsRows, setShowsRows] = useState(false);
  const { file_name, status, error } = file;
  const doing = status === 'undoing' ? 'Undoing' : 'Importing';
  return (
    <li className="flex flex-col gap-2 py-3 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
          <p className="flex flex-wrap items-center gap-x-2">
            <bdi className="font-medium">{file_name}</bdi>
            {status === 'done' && <Badge tone="success">Done</Badge>}
            {status === 'stopped' && <Badge tone="neutral">Stopped</Badge>}
            {status === 'undone' && <Badge tone="neutral">Undone</Badge>}
            {status === 'failed' && <Badge tone="danger">Failed</Badge>}
          </p>
          <p className="text-xs text-muted tabular-nums">
            {counts.filter(Boolean).join(' · ')} · <Time value={file.created_at} as="recent" />
          </p>
        </div>
        {status === 'running' && (
          <Button size="sm" onClick={onStop}>
            Stop
          </Button>
        )}
        {!isUnderWay(file) && (
          <>
            {file.unreadable > 0 && (
              <Button size="sm" aria-expanded={showsRows} onClick={() => setShowsRows(!showsRows)}>
                Unreadable rows
              </Button>
            )}
            {children}
          </>
        )}
      </div>
      {isUnderWay(file) && (
        <>
          <Meter label={`${doing} ${file_name}`} fraction={file.progress} />
          <p className="text-xs text-muted">{doing}. It carries on if you leave this page.</p>
        </>
      )}
      {error && <p>{error}</p>}
      {showsRows && unreadRows}
    </li>
  );
}
