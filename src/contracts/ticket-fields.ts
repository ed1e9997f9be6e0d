import { z } from 'zod';
import { prose } from './fields.ts';
import { LIMITS } from './limits.ts';
import { PRIORITIES, STATUSES } from './ticket-status.ts';

export const status = z.enum(STATUSES);
export const priority = z.enum(PRIORITIES);

export const attachments = { fields: ['files', 'attachments'], max: LIMITS.attachments } as const;

export const editPermission = z.object({ canEdit: z.boolean(), reason: z.string().nullable() });
export type EditPermission = z.infer<typeof editPermission>;

/** Forms and query strings send a field that was left blank as an empty string. */
export function unlessBlank<Output, Input>(
  schema: z.ZodType<Output, Input>,
): z.ZodOptional<z.ZodType<Output | undefined, Input | ''>> {
  return z
    .preprocess((value: Input | '') => (value === '' ? undefined : value), schema.optional())
    .optional();
}

const REQUIRED = { message: 'Message cannot be empty', description: 'Description is required' };

const messageText = prose('Message', LIMITS.message, { required: REQUIRED.message }).optional();
const descriptionText = prose('Description', LIMITS.message).optional();

/** A text has two accepted spellings. Spread one of these into a body, and transform it with `settleText`. */
export const messageOrBody = { message: messageText, body: messageText };
export const descriptionOrBody = { description: descriptionText, body: descriptionText };

/** Puts the text in `body`, whichever way it was spelled. */
export function settleText(name: keyof typeof REQUIRED) {
  return <Fields extends { body?: string; message?: string; description?: string }>(
    fields: Fields,
    context: z.RefinementCtx,
  ): Fields & { body: string } => {
    const body = fields[name] ?? fields.body;
    if (body !== undefined) return { ...fields, body };
    context.addIssue({ code: 'custom', path: [name], message: REQUIRED[name] });
    return z.NEVER;
  };
}
