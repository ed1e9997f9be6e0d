import type { TicketDetail } from '#contracts/support/ticket-page/records.ts';
import type { ReplyStatus } from '#contracts/support/tickets/rules.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { useDraft } from '#web/lib/drafts.ts';
import { useUser } from '#web/lib/session.ts';
import { parseStored, storedText, useStore } from '#web/lib/store.ts';
import { useDraftFiles } from '#web/ui/draft-files.ts';
import { markOf, newsSince, type ThreadMark } from './thread-mark.ts';

/** What a public draft carries besides its text. It goes when the text does. */
interface Extras {
  /** The thread as it was when the writing began. */
  seen?: ThreadMark;
  status?: ReplyStatus;
  tags?: string[];
  redelivers?: boolean;
}

export interface ReplyDraft extends Extras {
  isInternal: boolean;
  setInternal: (isInternal: boolean) => void;
  text: string;
  setText: (text: string) => void;
  dropSent: () => void;
  files: File[];
  setFiles: (files: File[]) => void;
  setEffects: (effects: Omit<Extras, 'seen'>) => void;
  /** What has happened in the thread since `seen`. It holds the reply until `catchUp`. */
  news?: string;
  catchUp: () => ThreadMark;
}

/** A ticket has two drafts, each with its own files, so that nothing internal can slip into a public reply. */
export function useReplyDraft(detail: TicketDetail): ReplyDraft {
  const userId = useUser()?.id;
  const key = useDraftKey(`ticket-${detail.ticket.id}`);
  // The mode is this tab's alone, so that another tab cannot switch it while someone types.
  const mode = storedText(`${key}:mode`, 'sessionStorage');
  const isInternal = useStore(mode) !== null;
  const draftKey = `${key}:${isInternal ? 'internal' : 'reply'}`;
  const [text, setText, dropSent] = useDraft(draftKey);
  const [files, setFiles] = useDraftFiles(draftKey);

  const store = storedText(`draft:${draftKey}:extras`);
  const now = markOf(detail, userId);
  const stored = parseStored<Extras>(useStore(store));
  const extras: Extras = isInternal ? {} : { seen: now, ...stored };
  const keep = (changes: Extras): void => {
    if (!isInternal)
      store.set(JSON.stringify({ seen: now, ...parseStored<Extras>(store.get()), ...changes }));
  };
  return {
    ...extras,
    isInternal,
    setInternal: (on) => mode.set(on ? 'internal' : null),
    text,
    setText: (next) => {
      setText(next);
      if (next) keep({});
      else store.set(null);
    },
    dropSent: () => {
      dropSent();
      store.set(null);
    },
    files,
    setFiles,
    setEffects: keep,
    news: extras.seen && newsSince(extras.seen, detail, userId),
    catchUp: () => {
      keep({ seen: now });
      return now;
    },
  };
}
