import { and, eq, exists, sql } from 'drizzle-orm';
import { asTypedPlainly, isStandInKey, isUuid, toUsername } from '#contracts/grid/avatars/names.ts';
import { HOUR } from '#contracts/platform/time.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { knownAvatar } from '#server/grid/avatars/queries.ts';
import { isRelayOnline, queueIm, relayOffline } from '#server/grid/outbox/outbox.ts';
import { isBanned } from '#server/identity/auth/bans.ts';
import { spendOrRefuse } from '#server/platform/allowances/allowances.ts';
import { sha256 } from '#server/platform/crypto.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { phrase, say } from '#server/platform/languages/say.ts';
import { invalid } from '#server/platform/refusal.ts';
import { languageOf } from '../customers/language.ts';
import { createCustomerLink } from '../customers/links.ts';
import { customers } from '../customers/schema.ts';
import { mayIm } from '../customers/strangers.ts';
import { tickets } from '../tickets/schema.ts';

const LINKS_PER_AVATAR = { max: 3, windowMs: HOUR };

/** A UUID or a username. A name that the relay resolved wins over one that a kiosk reported. */
async function identify(desk: Desk, typed: string): Promise<string> {
  const plain = asTypedPlainly(typed);
  if (isUuid(plain)) return plain;
  const username = toUsername(plain);
  if (!username) throw invalid(phrase('refusal.badAvatarName'), 'avatar');
  return (await knownAvatar(desk, username))?.uuid ?? username;
}

/** Counted whether or not the avatar has a ticket, so that a refusal tells nothing of that. */
async function spendLink(desk: Desk, avatar: string): Promise<void> {
  const allowance = { key: `fresh-link:${sha256(avatar)}`, ...LINKS_PER_AVATAR };
  await spendOrRefuse(desk, allowance, (minutes) => phrase('refusal.tooManyLinks', { minutes }));
}

/** IMs a sign-in link to an avatar who has a ticket here. The caller learns nothing of whether one was sent. */
export async function sendFreshLink(
  desk: Desk,
  brand: BrandRow,
  nameOrUuid: string,
  ticketId?: number,
): Promise<void> {
  const avatar = await identify(desk, nameOrUuid);
  if (!(await isRelayOnline(desk))) throw relayOffline();
  await spendLink(desk, avatar);
  const named = isUuid(avatar)
    ? eq(customers.avatar_uuid, avatar)
    : eq(sql`lower(replace(${customers.avatar_name}, ' ', '.'))`, avatar);
  const theirTickets = desk.db
    .select({ id: tickets.id })
    .from(tickets)
    .where(eq(tickets.customer_id, customers.id));
  const [customer] = await desk.db
    .select()
    .from(customers)
    .where(and(eq(customers.brand_id, brand.id), named, exists(theirTickets)))
    .limit(1);
  if (!customer || isStandInKey(customer.avatar_uuid)) return;
  const isTheirs =
    ticketId &&
    (await desk.db.$count(tickets, and(eq(tickets.id, ticketId), eq(tickets.customer_id, customer.id))));

  await transact(desk, async (tx) => {
    if ((await isBanned(tx, customer.avatar_uuid)) || !(await mayIm(tx, brand, customer))) return;
    await queueIm(tx, {
      brandId: brand.id,
      to: customer.avatar_uuid,
      text: say(languageOf(customer), 'im.freshLink', { brand: brand.name }),
      link: await createCustomerLink(tx, customer, 'relay', isTheirs ? ticketId : undefined),
    });
  });
}
