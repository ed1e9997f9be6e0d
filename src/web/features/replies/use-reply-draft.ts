import { useDraft, useDraftFiles } from '#web/lib/drafts.ts';
import { storedText, useStore } from '#web/lib/store.ts';
import { useDraftKey } from '../tickets/api.ts';

export interface ReplyDraft {
  isInternal: boolean;
  setInternal: (isInternal: boolean) => void;
  text: string;
  setText: (text: string) => void;
  dropSent: () => void;
  files: File[];
  setFiles: (files: File[]) => void;
}

/** A ticket has two drafts, each with its own files, so that nothing internal can slip into a public reply. */
export function useReplyDraft(ticketId: number): ReplyDraft {
  const key = useDraftKey(`ticket-${ticketId}`);
  // The mode is this tab's alone, so that another tab cannot switch it while someone types.
  const mode = storedText(`${key}:mode`, 'sessionStorage');
  const isInternal = useStore(mode) !== null;
  const draftKey = `${key}:${isInternal ? 'internal' : 'reply'}`;
  const [text, setText, dropSent] = useDraft(draftKey);
  const [files, setFiles] = useDraftFiles(draftKey);
  return {
    isInternal,
    setInternal: (on) => mode.set(on ? 'internal' : null),
    text,
    setText,
    dropSent,
    files,
    setFiles,
  };
}
