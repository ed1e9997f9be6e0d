import { toast } from '#web/ui/toast.ts';

/** Shows what the server says of a saved text's mentions that reached nobody. */
export function warnOfMentions({ warning }: { warning?: string }): void {
  if (warning) toast(warning, { failed: true });
}
