import type { KeyboardEvent } from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import { fitsLimit } from '#contracts/platform/text.ts';
import type { TicketParams } from '../tickets/api.ts';

export type ReplyParams = TicketParams & { replyId: number };

export function messageProblem(text: string): string | undefined {
  if (!text.trim()) return 'Message cannot be empty';
  return fitsLimit(text, LIMITS.message) ? undefined : `Message cannot exceed ${LIMITS.message} characters`;
}

/** For a textarea, where Enter alone starts a new line. */
export function submitOnCtrlEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}
