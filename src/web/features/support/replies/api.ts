import type { KeyboardEvent } from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import { t } from '#web/lib/messages.ts';
import { textProblem } from '#web/lib/text-problem.ts';
import type { TicketParams } from '../tickets/api.ts';

export type ReplyParams = TicketParams & { replyId: number };

export function messageProblem(text: string): string | undefined {
  return text.trim() ? textProblem(text, t('ui.message'), LIMITS.message) : t('ui.emptyMessage');
}

/** For a textarea, where Enter alone starts a new line. */
export function submitOnCtrlEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}
