import { toast } from 'react-hot-toast/headless';
import { openQuestion } from '#web/ui/confirm.ts';

/** A question or an Undo that was put to one avatar must not be answered in the name of the next. */
export function withdrawOffers(): void {
  openQuestion.get()?.answer(false);
  toast.remove();
}
