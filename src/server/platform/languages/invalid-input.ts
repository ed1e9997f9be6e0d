import type { z } from 'zod';
import type { MessageId } from '#contracts/platform/messages/ids.ts';
import { say, type Phrase } from './say.ts';

/** What customers fill in, by its name in a request. */
const LABELS = new Map<string, MessageId>([
  ['subject', 'portal.subject'],
  ['description', 'portal.description'],
  ['message', 'ui.message'],
  ['body', 'ui.message'],
  ['email', 'portal.email'],
  ['product', 'ui.detail.product'],
  ['bought_at', 'ui.detail.bought_at'],
  ['order_id', 'ui.detail.order_id'],
  ['avatar', 'portal.avatarName'],
  ['rating', 'portal.rating'],
  ['comment', 'portal.comment'],
  ['language', 'portal.language'],
]);

/** A schema words its complaints in English. This says the same to a customer, of the fields that they see. */
export function phraseForIssue(issue: z.core.$ZodIssue, input: unknown): Phrase | undefined {
  const field = issue.path.join('.');
  const labelId = LABELS.get(field);
  if (!labelId) return undefined;
  const given = (input as Record<string, unknown>)[field] ?? '';
  const max: unknown = issue.code === 'custom' && issue.params?.max;
  return (locale) => {
    const label = say(locale, labelId);
    if (typeof max === 'number') return say(locale, 'ui.tooLong', { label, max });
    const isBlank = typeof given === 'string' && !given.trim();
    return say(locale, isBlank ? 'ui.required' : 'refusal.invalid', { label });
  };
}
