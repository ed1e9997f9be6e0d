import { fitsLimit } from '#contracts/platform/text.ts';
import { t } from './messages.ts';

/** What the server's `line` and `prose` would refuse in a text. */
export function textProblem(text: string, label: string, max: number, required = true): string | undefined {
  if (required && !text.trim()) return t('ui.required', { label });
  return fitsLimit(text, max) ? undefined : t('ui.tooLong', { label, max });
}
