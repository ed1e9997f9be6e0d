import { and, eq, gt } from 'drizzle-orm';
import { z } from 'zod';
import type { Locale } from '#contracts/platform/languages.ts';
import { DAY, later, MINUTE } from '#contracts/platform/time.ts';
import { redeemedLink } from '#contracts/support/customers/routes.ts';
import type { Channel } from '#contracts/support/tickets/channels.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { randomKey, sha256 } from '#server/platform/crypto.ts';
import { preparedByColumns, type Placeholders } from '#server/platform/database/prepared.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { noteLanguage } from './language.ts';
import { customerLinks, customers, type CustomerRow, type LinkSource } from './schema.ts';
import { channelOf, startCustomerSession } from './sessions.ts';

const LIFETIMES: Record<LinkSource, number> = { kiosk: 10 * MINUTE, store_avatar: 14 * DAY, relay: 14 * DAY };

const insertLink = preparedByColumns(($: Placeholders<typeof customerLinks.$inferInsert>, db) =>
  db.insert(customerLinks).values($),
);

/** An address that signs the customer in. A kiosk's works once; one that is sent by IM can be reused. */
export async function createCustomerLink(
  { db, clock, config }: Desk,
  customer: Pick<CustomerRow, 'id' | 'brand_id'>,
  linkSource: LinkSource,
  ticketId?: number,
  channel: Channel = channelOf(linkSource),
): Promise<string> {
  const code = randomKey();
  await insertLink(
    { db },
    {
      hash: sha256(code),
      customer_id: customer.id,
      ticket_id: ticketId,
      vouched_by: linkSource,
      channel,
      expires_at: later(clock.now(), LIFETIMES[linkSource]),
    },
  );
  const ticket = ticketId === undefined ? '' : `&ticketId=${ticketId}`;
  return `${config.publicUrl}/customer-short?code=${code}&brandId=${customer.brand_id}${ticket}`;
}

export function redeemCustomerLink(
  desk: Desk,
  code: string,
  seen: { browser_language?: Locale; viewer_language?: Locale } = {},
): Promise<z.output<typeof redeemedLink>> {
  return transact(desk, async (tx) => {
    const thisLink = eq(customerLinks.hash, sha256(code));
    const [found] = await tx.db
      .select({ link: customerLinks, customer: customers })
      .from(customerLinks)
      .innerJoin(customers, eq(customers.id, customerLinks.customer_id))
      .where(and(thisLink, gt(customerLinks.expires_at, tx.clock.now())))
      .for('update', { of: customerLinks });
    if (!found) throw new Refusal(404, 'link_expired', phrase('portal.linkExpired'));
    const { link, customer } = found;
    const brand = await requireBrand(tx, customer.brand_id);
    if (link.vouched_by === 'kiosk') await tx.db.delete(customerLinks).where(thisLink);
    const token = await startCustomerSession(tx, customer, link.vouched_by, link.channel);
    const { language, viewer_language } = await noteLanguage(tx, customer, seen);
    return { token, brandId: brand.id, ticketId: link.ticket_id, language, viewer_language };
  });
}
