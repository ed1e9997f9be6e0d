import { and, eq, exists, sql, type SQL } from 'drizzle-orm';
import { isUuid, toUsername } from '#contracts/grid/avatars/names.ts';
import { HOUR } from '#contracts/platform/time.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { knownAvatar } from '#server/grid/avatars/queries.ts';
import { isRelayOnline, queueIm, relayOffline } from '#server/grid/outbox/outbox.ts';
import { spend } from '#server/platform/allowances/allowances.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import { createCustomerLink } from '../customers/links.ts';
import { customers } from '../customers/schema.ts';
import { tickets } from '../tickets/schema.ts';

const LINKS_PER_AVATAR = { max: 3, windowMs: HOUR };

/** A name that the relay resolved wins over one that a kiosk reported. */
async function isAvatar(desk: Desk, nameOrUuid: string): Promise<SQL> {
  if (isUuid(nameOrUuid)) return eq(customers.avatar_uuid, nameOrUuid);
  const username = toUsername(nameOrUuid);
  if (!username) throw invalid('Enter your avatar name, such as "First Last" or "username".', 'avatar');
  const known = await knownAvatar(desk, username);
  if (known) return eq(customers.avatar_uuid, known.uuid);
  return eq(sql`lower(replace(${customers.avatar_name}, ' ', '.'))`, username);
}

/** IMs a sign-in link to an avatar who has a ticket here. The caller learns nothing of whether one was sent. */
export async function sendFreshLink(desk: Desk, brand: BrandRow, nameOrUuid: string): Promise<void> {
  const named = await isAvatar(desk, nameOrUuid);
  if (!(await isRelayOnline(desk))) throw relayOffline();
  const theirTickets = desk.db
    .select({ id: tickets.id })
    .from(tickets)
    .where(eq(tickets.customer_id, customers.id));
  const [customer] = await desk.db
    .select()
    .from(customers)
    .where(and(eq(customers.brand_id, brand.id), named, exists(theirTickets)))
    .limit(1);
  if (!customer) return;

  await transact(desk, async (tx) => {
    const { allowed } = await spend(tx, { key: `fresh-link:${customer.avatar_uuid}`, ...LINKS_PER_AVATAR });
    if (!allowed) return;
    await queueIm(tx, {
      to: customer.avatar_uuid,
      text: `${brand.name}: here is the link to your support tickets. If you did not ask for it, ignore this message.`,
      link: await createCustomerLink(tx, customer, 'relay'),
    });
  });
}
