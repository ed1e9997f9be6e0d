import { refresh } from '#web/lib/queries.ts';
import { toast } from '#web/ui/toast.ts';

/** Waits for one of the operator's acts, says what was done, and reloads the console. */
export async function perform(act: Promise<{ message: string }>): Promise<void> {
  const { message } = await act;
  await refresh('operator');
  toast(message);
}
