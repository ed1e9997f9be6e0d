import type { Fallback } from '#web/lib/api-error.ts';
import { refresh, type Topics } from '#web/lib/queries.ts';
import { askToConfirm, type Question } from './confirm.ts';
import { toast, toastError } from './toast.ts';

interface Act {
  /** Asked first, where given. */
  question?: Question;
  call: () => Promise<{ message: string }>;
  refreshes: Topics;
  failure?: Fallback;
}

/** A change that needs no form. Its outcome shows as a toast. */
export async function act({ question, call, refreshes, failure }: Act): Promise<void> {
  if (question && !(await askToConfirm(question))) return;
  try {
    const { message } = await call();
    await refresh(refreshes);
    toast(message);
  } catch (error) {
    toastError(error, failure);
  }
}
