import { z } from 'zod';
import { timestamp } from '#contracts/platform/fields.ts';
import { customerCard } from '../customer-cards/routes.ts';
import { note } from '../notes/routes.ts';
import { reply } from '../replies/routes.ts';
import { activity, givenRating, ticket } from '../tickets/records.ts';

export const ticketDetail = z.object({
  ticket,
  replies: z.array(reply),
  /** The replies that `latest` left out, if any: how many, and how far others had got in them. */
  earlier: z
    .object({ count: z.int(), last_reply_id: z.int().nullable(), last_edit_at: timestamp.nullable() })
    .optional(),
  notes: z.array(note),
  activity: z.array(activity),
  rating: givenRating.nullable(),
  customer: customerCard,
  /** Whether the caller may open the ticket that this one was merged into. */
  can_follow_merge: z.boolean(),
  /** The ids of the members whom a mention has let read it. */
  shared_with: z.array(z.int()),
});

export type TicketDetail = z.input<typeof ticketDetail>;
