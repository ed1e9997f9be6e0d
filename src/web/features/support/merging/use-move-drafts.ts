import { useCallback } from 'react';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { parseStored, storedText } from '#web/lib/store.ts';
import { moveDraft } from '#web/ui/draft-files.ts';

/** Returns how to take all that a member has drafted on a merged ticket to the one that goes on. */
export function useMoveDrafts(ticketId: number): (intoId: number) => Promise<boolean> {
  const prefix = useDraftKey('ticket');
  return useCallback(
    async (intoId) => {
      const [from, to] = [`${prefix}-${ticketId}`, `${prefix}-${intoId}`];
      const moved = await Promise.all(
        ['reply', 'internal', 'note'].map((part) => moveDraft(`${from}:${part}`, `${to}:${part}`)),
      );
      if (!moved.includes(true)) return false;
      storedText(`${to}:mode`, 'sessionStorage').set(storedText(`${from}:mode`, 'sessionStorage').get());
      // What sending also sets goes along. How much of the old thread was seen means nothing in the new one.
      const [extras, theirs] = [
        storedText(`draft:${from}:reply:extras`),
        storedText(`draft:${to}:reply:extras`),
      ];
      const { status, tags, redelivers } =
        parseStored<{ status?: string; tags?: string[]; redelivers?: boolean }>(extras.get()) ?? {};
      if (status || tags || redelivers)
        theirs.set(JSON.stringify({ status, tags, redelivers, ...parseStored<object>(theirs.get()) }));
      extras.set(null);
      return true;
    },
    [prefix, ticketId],
  );
}
