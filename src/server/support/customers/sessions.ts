import { and, eq, gt, inArray, lte, ne, type SQL } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import type { Channel } from '#contracts/support/tickets/channels.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import { brands, type BrandRow } from '#server/brands/brand/schema.ts';
import { requireAvatarNotBanned } from '#server/identity/auth/bans.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { signToken, tokenSubject } from '#server/platform/http/tokens.ts';
import { noteEndedSessions } from '#server/platform/withdrawals/note.ts';
import { customerLinks, customers, customerSessions, type CustomerRow, type LinkSource } from './schema.ts';
import { noteCame, noteVouched } from './strangers.ts';

const LIFETIME = 7 * DAY;

export interface CustomerSession {
  sessionId: string;
  linkSource: LinkSource;
  channel: Channel;
  customer: CustomerRow;
  brand: BrandRow;
}

declare module '#server/platform/http/router.ts' {
  interface Callers {
    customer: CustomerSession & { principal: string };
  }
}

export const channelOf = (linkSource: LinkSource): Channel => (linkSource === 'kiosk' ? 'kiosk' : 'web');

/** Returns the new session's token. */
export async function startCustomerSession(
  desk: Desk,
  customer: CustomerRow,
  linkSource: LinkSource,
  channel: Channel = channelOf(linkSource),
): Promise<string> {
  await requireAvatarNotBanned(desk, customer.avatar_uuid);
  await (linkSource === 'relay' ? noteCame : noteVouched)(desk, customer);
  const expires_at = later(desk.clock.now(), LIFETIME);
  const values = { customer_id: customer.id, vouched_by: linkSource, channel, expires_at };
  const { id } = theRow(await desk.db.insert(customerSessions).values(values).returning());
  const claims = {
    sub: id,
    uuid: customer.avatar_uuid,
    avatarName: customer.avatar_name,
    brandId: customer.brand_id,
  };
  return signToken(desk, 'customer', claims, expires_at);
}

const selectSession = prepared(($: Placeholders<{ sessionId: string; now: Date }>, db) =>
  db
    .select({
      linkSource: customerSessions.vouched_by,
      channel: customerSessions.channel,
      customer: customers,
      brand: brands,
    })
    .from(customerSessions)
    .innerJoin(customers, eq(customers.id, customerSessions.customer_id))
    .innerJoin(brands, eq(brands.id, customers.brand_id))
    .where(and(eq(customerSessions.id, $.sessionId), gt(customerSessions.expires_at, $.now))),
);

export async function findCustomerSession(desk: Desk, token?: string): Promise<CustomerSession | undefined> {
  const sessionId = await tokenSubject(desk, 'customer', token);
  if (!sessionId) return undefined;
  const [found] = await selectSession(desk, { sessionId, now: desk.clock.now() });
  return found && { sessionId, ...found };
}

export async function endCustomerSessions(desk: Desk, which: SQL | undefined): Promise<void> {
  const { db, events } = desk;
  const ended = await db.delete(customerSessions).where(which).returning();
  await noteEndedSessions(desk, 'customer-sessions', ended);
  if (ended.length > 0) events.emit({ type: 'sessions-ended', sessions: ended.map(({ id }) => id) });
}

export function endCustomerSession(desk: Desk, sessionId: string): Promise<void> {
  return endCustomerSessions(desk, eq(customerSessions.id, sessionId));
}

/** Signs out every customer of a brand, and voids the links that its kiosks and its avatar gave out. */
export async function signOutCustomersOf(desk: Desk, brandId: number): Promise<void> {
  const ofBrand = desk.db.select({ id: customers.id }).from(customers).where(eq(customers.brand_id, brandId));
  await desk.db
    .delete(customerLinks)
    .where(and(inArray(customerLinks.customer_id, ofBrand), ne(customerLinks.vouched_by, 'relay')));
  await endCustomerSessions(desk, inArray(customerSessions.customer_id, ofBrand));
}

/** Voids the links that a brand's avatar has carried, and signs out whoever came by one. */
export async function endSignInsByAvatar(desk: Desk, brandId: number): Promise<void> {
  const ofBrand = desk.db.select({ id: customers.id }).from(customers).where(eq(customers.brand_id, brandId));
  const byAvatar = (grant: typeof customerLinks | typeof customerSessions): SQL | undefined =>
    and(inArray(grant.customer_id, ofBrand), eq(grant.vouched_by, 'store_avatar'));
  await desk.db.delete(customerLinks).where(byAvatar(customerLinks));
  await endCustomerSessions(desk, byAvatar(customerSessions));
}

export async function signOutCustomer(desk: Desk, customerId: number): Promise<void> {
  await desk.db.delete(customerLinks).where(eq(customerLinks.customer_id, customerId));
  await endCustomerSessions(desk, eq(customerSessions.customer_id, customerId));
}

export async function sweepCustomerSignIns(desk: Desk): Promise<void> {
  await desk.db.delete(customerLinks).where(lte(customerLinks.expires_at, desk.clock.now()));
  await endCustomerSessions(desk, lte(customerSessions.expires_at, desk.clock.now()));
}

export async function signOutOnNewSecret(tx: Tx, event: BrandEvent): Promise<void> {
  if (event.type === 'secret-regenerated') await signOutCustomersOf(tx, event.brand.id);
}
