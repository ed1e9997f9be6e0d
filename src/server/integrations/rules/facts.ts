import type { Bought } from '#contracts/commerce/sales/rules.ts';
import type { Facts } from '#contracts/integrations/rules/fields.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { isOpen } from '#server/brands/hours/open-hours.ts';
import { boughtFor } from '#server/commerce/sales/bought.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { ratingOf } from '#server/support/ratings/queries.ts';
import type { LoadedTicket } from '#server/support/tickets/queries.ts';

export interface Moment {
  at: Date;
  /** What the customer wrote then, if not the first message. */
  text?: string | null;
}

export function factsOf(desk: Desk, brand: BrandRow, loaded: LoadedTicket, { at, text }: Moment): Facts {
  const { ticket } = loaded;
  let bought: Promise<Bought> | undefined;
  return {
    ticket,
    texts: text ? [text] : [ticket.subject, ticket.body],
    inHours: () => isOpen(brand.business_hours, at),
    bought: () => (bought ??= boughtFor(desk, loaded)),
    rating: async () => (await ratingOf(desk, ticket))?.rating ?? null,
  };
}
