import type { ReactNode } from 'react';
import { useApi } from '#web/lib/queries.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import type { ReplyParams } from './api.ts';

function Version({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div className="min-w-0 p-3">
      <p className="text-xs font-medium text-muted">{label}</p>
      <PlainText text={text} />
    </div>
  );
}

export function EditHistoryDialog({
  params,
  onClose,
}: {
  params: ReplyParams;
  onClose: () => void;
}): ReactNode {
  const answer = useApi('GET /brands/:brandId/tickets/:ticketId/replies/:replyId/history', { params });
  return (
    <Dialog open onOpenChange={onClose} shape="md" title="Edit History">
      <Loaded query={answer} failure="Failed to load edit history" skeleton={<Skeleton rows={2} />}>
        {({ history }) => (
          <ol className="flex flex-col gap-4">
            {history.map((edit) => (
              <li key={edit.id} className="flex flex-col gap-1.5">
                <p className="text-xs text-muted">
                  <bdi className="font-medium text-ink">{edit.edited_by_avatar_name}</bdi> ·{' '}
                  <Time value={edit.edited_at} />
                </p>
                <div className={`${CARD} divide-y`}>
                  <Version label="Before" text={edit.original_body} />
                  <Version label="After" text={edit.edited_body} />
                </div>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </Dialog>
  );
}
