import { prose } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { placeholderProblem } from './placeholders.ts';

/** A reply that is written for more than one ticket. */
export const textWithPlaceholders = prose('Message', LIMITS.message).superRefine((text, context) => {
  const message = placeholderProblem(text);
  if (message) context.addIssue({ code: 'custom', message });
});
