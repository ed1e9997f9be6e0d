import { useState, type ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { queryClient } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { toastError } from '#web/ui/toast.ts';
import { REPLIES_PER_PAGE, showReplies, threadPart } from './thread-pages.ts';

interface Props {
  ticketId: number;
  /** How many are not shown. */
  count: number;
  queryFor: (part: { latest: number }) => { queryKey: unknown[]; queryFn: () => Promise<unknown> };
}

/** The page turns to the longer thread only once that has loaded, so a failure takes nothing away. */
export function EarlierReplies({ ticketId, count, queryFor }: Props): ReactNode {
  const [busy, setBusy] = useState(false);
  const load = (): void => {
    const latest = threadPart(ticketId).latest + REPLIES_PER_PAGE;
    setBusy(true);
    void queryClient
      .fetchQuery(queryFor({ latest }))
      .then(
        () => showReplies(ticketId, latest),
        (error: unknown) => toastError(error, t('ui.earlierFailed')),
      )
      .finally(() => setBusy(false));
  };
  const some = t('ui.earlierMessages', { count: Math.min(count, REPLIES_PER_PAGE) });
  return (
    <Button size="sm" className="self-center" busy={busy} onClick={load}>
      {count > REPLIES_PER_PAGE ? t('ui.someOf', { some, total: count }) : some}
    </Button>
  );
}
