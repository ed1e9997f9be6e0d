import { useDraft } from '#web/lib/drafts.ts';
import { useDraftFiles } from '#web/ui/draft-files.ts';
import { useDraftKey } from '../brand/draft-key.ts';

/** What Save Changes will do to the logo. */
export type LogoChange = File | 'delete' | undefined;

export function useLogoDraft(): [LogoChange, (change: LogoChange) => void] {
  const key = useDraftKey('logo');
  const [[file], setFiles] = useDraftFiles(key);
  const [deletion, setDeletion] = useDraft(key);
  const setChange = (change: LogoChange): void => {
    setFiles(change instanceof File ? [change] : []);
    setDeletion(change === 'delete' ? change : '');
  };
  return [deletion ? 'delete' : file, setChange];
}
