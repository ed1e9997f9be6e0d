import { z } from 'zod';
import { done, line, prose } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { tidyTags } from '#contracts/platform/tags.ts';
import { ATTACHMENT_FIELDS, settleTwin } from '#contracts/platform/twins.ts';
import { foldTag, QUEUE_LIMITS } from './rules.ts';
import { PRIORITIES, STATUSES } from './status.ts';

export const status = z.enum(STATUSES);
export const priority = z.enum(PRIORITIES);

export const tag = line('A tag', QUEUE_LIMITS.tag).overwrite(foldTag);

export const TOO_MANY_TAGS = `A ticket can have at most ${QUEUE_LIMITS.tagsPerTicket} tags`;

/** A list, or one text with commas, which is how a multipart body spells it. */
export const tags = z
  .union([z.array(z.string()), z.string()], 'Tags must be a list of texts')
  .transform((typed) => tidyTags([typed].flat().map(foldTag)))
  .pipe(z.array(tag).max(QUEUE_LIMITS.tagsPerTicket, TOO_MANY_TAGS));

export const attachments = { fields: ATTACHMENT_FIELDS, max: LIMITS.attachments } as const;

export const editPermission = z.object({ canEdit: z.boolean(), reason: z.string().nullable() });
export type EditPermission = z.infer<typeof editPermission>;

const REQUIRED = { message: 'Message cannot be empty', description: 'Description is required' };

const messageText = prose('Message', LIMITS.message, { required: REQUIRED.message }).optional();
const descriptionText = prose('Description', LIMITS.message).optional();

/** A text has two accepted spellings. Spread one of these into a body, and transform it with its `settle…`. */
export const messageOrBody = { message: messageText, body: messageText };
export const descriptionOrBody = { description: descriptionText, body: descriptionText };

/** The last line that a client may add to a ticket that staff create, with any blank line or rule above it. */
const SIGNATURE = /\n[\s-]{0,10}.{0,30}created by .{1,80} on behalf of .{1,100}\s{0,4}$/i;
const signedText = prose('Description', LIMITS.message, { uncounted: SIGNATURE }).optional();
export const signedDescriptionOrBody = { description: signedText, body: signedText };

export const settleMessage = settleTwin('message', REQUIRED.message);
export const settleDescription = settleTwin('description', REQUIRED.description);

/** The answer to saving a text. It warns of a mention that reached nobody. */
export const savedText = done.extend({ warning: z.string().optional() });
