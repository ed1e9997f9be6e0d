import { and, eq, isNull, sql, type Column, type SQL } from 'drizzle-orm';
import { atLeast, type Role } from '#contracts/platform/roles.ts';
import { setRenewal } from '#server/billing/subscriptions/renewal.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import { addMember, setRole } from '#server/brands/brand/members.ts';
import { findMembership, ownerOf } from '#server/brands/brand/queries.ts';
import { regenerateHudSecret } from '#server/brands/brand/regenerate-hud-secret.ts';
import { brands, type BrandRow } from '#server/brands/brand/schema.ts';
import { voidInvitation } from '#server/brands/invitations/invite.ts';
import { retireHudSecret } from '#server/brands/kiosks/revoke-kiosk.ts';
import { depart } from '#server/brands/team/remove-member.ts';
import { learnOutcome, type Outcome } from '#server/commerce/refunds/learn.ts';
import { lowerLimit } from '#server/commerce/refunds/limits.ts';
import { customerOfBuyer } from '#server/commerce/sales/buyers.ts';
import { buyers } from '#server/commerce/sales/schema.ts';
import { updateArticle } from '#server/content/knowledge-base/edit-articles.ts';
import { updateCategory } from '#server/content/knowledge-base/edit-categories.ts';
import { articles, categories } from '#server/content/knowledge-base/schema.ts';
import { rememberAvatar, type Avatar } from '#server/grid/avatars/queries.ts';
import { revokeDevices } from '#server/grid/devices/revoke.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { makeOperator, setDeputy } from '#server/identity/auth/operators.ts';
import { setPassword } from '#server/identity/auth/passwords.ts';
import { sessions } from '#server/identity/auth/schema.ts';
import { saveSecondFactor, type SecondFactorState } from '#server/identity/auth/second-factor.ts';
import { endSessions as endStaffSessions } from '#server/identity/auth/sessions.ts';
import { ensureUser, findUser } from '#server/identity/auth/users.ts';
import { deleteApiKey } from '#server/integrations/api-keys/keys.ts';
import {
  disconnectSources,
  forgetSalt,
  stopForwarding,
} from '#server/integrations/sales-sources/edit-sources.ts';
import { salesSources } from '#server/integrations/sales-sources/schema.ts';
import { webhooks } from '#server/integrations/webhooks/schema.ts';
import { switchOff } from '#server/integrations/webhooks/switch-off.ts';
import { arrayOf } from '#server/platform/database/arrays.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { hasKey, type Withdrawals } from '#server/platform/withdrawals/note.ts';
import { changeCustomer } from '#server/support/customers/change-customer.ts';
import { customers, customerSessions } from '#server/support/customers/schema.ts';
import { endCustomerSessions } from '#server/support/customers/sessions.ts';
import { deleteTickets } from '#server/support/tickets/delete-ticket.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { withdrawMessages } from '#server/support/tickets/withdraw-messages.ts';
import { deleteAccount } from '../account/delete-account.ts';
import { deleteBrand } from '../brand-deletion/delete-brand.ts';
import { transferOwnership } from '../brand-transfer/transfer-ownership.ts';
import { eraseCustomer } from '../erasure/erase-customer.ts';
import { banAvatar } from '../moderation/bans.ts';
import { suspendBrand } from '../moderation/suspension.ts';
import { handOver } from '../recovery/hand-over.ts';

declare module '#server/platform/withdrawals/note.ts' {
  interface Withdrawals {
    sessions: { ids: string[] };
    'customer-sessions': { ids: string[] };
    password: { uuid: string; passwordHash: string };
    account: { uuid: string };
    operator: Avatar;
    deputy: { uuid: string };
    /** Null means that it was turned off. */
    'second-factor': Avatar & { factor: SecondFactorState | null };
    handover: { brand: RecordKey; heir: Avatar };
    device: RecordKey;
    'api-key': { hash: string };
    invitation: { keyHash: string };
    webhook: RecordKey;
    'sales-source': RecordKey;
    forwarding: RecordKey;
    salt: RecordKey;
    'hud-secret': RecordKey;
    'retired-secret': RecordKey;
    article: { article: RecordKey; isPublic: boolean };
    category: { category: RecordKey; is_active: boolean };
    renewal: { brand: RecordKey; isOn: boolean };
    brand: { brand: RecordKey; isDeleted: boolean };
    /** In these two, a null reason means that it was lifted. */
    suspension: { brand: RecordKey; reason: string | null };
    ban: Avatar & { reason: string | null };
    /** A null role is none. The owner is named for when it was the member who handed the brand over. */
    member: { brand: RecordKey; uuid: string; role: Role | null; owner: Avatar };
    customer: { customer: RecordKey; isBlocked: boolean; ims_stopped: boolean };
    erasure: RecordKey;
    buyer: RecordKey;
    ticket: RecordKey;
    refund: { brand: RecordKey; outcome: Outcome };
    'refund-limit': { brand: RecordKey; uuid: string; limit_l: number };
    /** The operator is told of it, and it is not repeated: what it corrected may be gone too. */
    correction: { deed: string; at: string };
  }
}

const isAmong = (column: Column, ids: string[]): SQL => sql`${column} = any(${arrayOf('uuid', ids)})`;

async function brandWhere({ db }: Tx, which: SQL | undefined): Promise<BrandRow | undefined> {
  return (
    await db
      .select()
      .from(brands)
      .where(and(which, isNull(brands.purged_at)))
  )[0];
}

async function asOwner(tx: Tx, brand: BrandRow): Promise<ActingMember> {
  return { brand, user: await ownerOf(tx, brand.id), role: 'owner' };
}

async function reduceMember(tx: Tx, { brand: key, uuid, role, owner }: Withdrawals['member']): Promise<void> {
  const [brand, user] = [await brandWhere(tx, hasKey(brands, key)), await findUser(tx, uuid)];
  if (!brand || !user) return;
  if ((await findMembership(tx, brand.id, user.id))?.role === 'owner' && owner.uuid !== uuid) {
    const heir = await ensureUser(tx, await rememberAvatar(tx, owner));
    if (!(await findMembership(tx, brand.id, heir.id))) await addMember(tx, brand.id, heir.id, 'co-owner');
    await transferOwnership(tx, { brand, user, role: 'owner' }, heir.id);
  }
  const held = (await findMembership(tx, brand.id, user.id))?.role;
  if (!held || held === 'owner') return;
  if (role === null) {
    await depart(tx, await asOwner(tx, brand), { user, role: held }, { regenerate_hud_secret: false });
  } else if (!atLeast(role, held)) {
    await setRole(tx, brand.id, user.id, role);
    await report(tx, 'brand', { type: 'role-changed', brand, member: user, role });
  }
}

/** What a restore does with each kind. What the backup does not hold is passed over. */
export const REPEAT: {
  [Kind in Exclude<keyof Withdrawals, 'correction'>]: (tx: Tx, values: Withdrawals[Kind]) => Promise<unknown>;
} = {
  sessions: (tx, { ids }) => endStaffSessions(tx, isAmong(sessions.id, ids)),
  'customer-sessions': (tx, { ids }) => endCustomerSessions(tx, isAmong(customerSessions.id, ids)),
  async password(tx, { uuid, passwordHash }) {
    const user = await findUser(tx, uuid);
    if (user) await setPassword(tx, user, passwordHash);
  },
  async account(tx, { uuid }) {
    const user = await findUser(tx, uuid);
    if (user) await deleteAccount(tx, user);
  },
  operator: async (tx, avatar) =>
    makeOperator(tx, (await ensureUser(tx, await rememberAvatar(tx, avatar))).id),
  async deputy(tx, { uuid }) {
    const user = await findUser(tx, uuid);
    if (user) await setDeputy(tx, user.id, false);
  },
  // The user may be newer than the backup, and yet hold a brand or the desk that was handed to them since.
  async 'second-factor'(tx, { uuid, name, factor }) {
    const user = factor
      ? await ensureUser(tx, await rememberAvatar(tx, { uuid, name }))
      : await findUser(tx, uuid);
    if (user) await saveSecondFactor(tx, user, factor);
  },
  async handover(tx, { brand: key, heir }) {
    const brand = await brandWhere(tx, hasKey(brands, key));
    if (brand && !brand.deleted_at)
      await handOver(tx, brand, await ensureUser(tx, await rememberAvatar(tx, heir)));
  },
  device: (tx, key) => revokeDevices(tx, hasKey({ id: devices.id, created_at: devices.paired_at }, key)),
  'api-key': (tx, { hash }) => deleteApiKey(tx, hash),
  invitation: (tx, { keyHash }) => voidInvitation(tx, keyHash),
  webhook: (tx, key) =>
    switchOff(
      tx,
      hasKey(webhooks, key),
      'It was changed or deleted after the backup that the desk was restored from.',
    ),
  'sales-source': (tx, key) => disconnectSources(tx, hasKey(salesSources, key)),
  salt: (tx, key) => forgetSalt(tx, hasKey(salesSources, key)),
  forwarding: (tx, key) => stopForwarding(tx, hasKey(salesSources, key)),
  async 'hud-secret'(tx, key) {
    if (await brandWhere(tx, hasKey(brands, key))) await regenerateHudSecret(tx, key.id);
  },
  async 'retired-secret'(tx, key) {
    const brand = await brandWhere(tx, hasKey(brands, key));
    if (brand) await retireHudSecret(tx, brand);
  },
  async article(tx, { article: key, isPublic }) {
    const [article] = await tx.db.select().from(articles).where(hasKey(articles, key));
    if (article && !isPublic) await updateArticle(tx, article.brand_id, key.id, { is_public: false });
  },
  async category(tx, { category: key, is_active }) {
    const [category] = await tx.db.select().from(categories).where(hasKey(categories, key));
    if (category && !is_active) await updateCategory(tx, category.brand_id, key.id, { is_active });
  },
  async renewal(tx, { brand: key, isOn }) {
    const brand = await brandWhere(tx, hasKey(brands, key));
    if (brand && !isOn) await setRenewal(tx, await asOwner(tx, brand), { auto_renewal_enabled: false });
  },
  async brand(tx, { brand: key, isDeleted }) {
    const brand = await brandWhere(tx, hasKey(brands, key));
    if (brand && isDeleted && !brand.deleted_at) await deleteBrand(tx, await asOwner(tx, brand));
  },
  async suspension(tx, { brand: key, reason }) {
    const brand = await brandWhere(tx, hasKey(brands, key));
    if (brand && reason !== null) await suspendBrand(tx, brand.id, reason);
  },
  async ban(tx, { reason, ...avatar }) {
    if (reason !== null && !(await findUser(tx, avatar.uuid))?.is_operator)
      await banAvatar(tx, await rememberAvatar(tx, avatar), reason);
  },
  member: reduceMember,
  async customer(tx, { customer: key, isBlocked, ims_stopped }) {
    const [customer] = await tx.db.select().from(customers).where(hasKey(customers, key));
    if (customer && isBlocked && !customer.blocked_at)
      await changeCustomer(tx, customer, { blocked_at: tx.clock.now() });
    if (customer && ims_stopped) {
      await changeCustomer(tx, customer, { ims_stopped });
      await withdrawMessages(tx, customer, 'customer');
    }
  },
  async erasure(tx, key) {
    const [customer] = await tx.db.select().from(customers).where(hasKey(customers, key));
    const brand = customer && (await brandWhere(tx, eq(brands.id, customer.brand_id)));
    if (brand) await eraseCustomer(tx, { brand }, customer);
  },
  async buyer(tx, key) {
    const [buyer] = await tx.db.select().from(buyers).where(hasKey(buyers, key));
    const brand = buyer && (await brandWhere(tx, eq(brands.id, buyer.brand_id)));
    if (brand && !buyer.erased_at) await eraseCustomer(tx, { brand }, await customerOfBuyer(tx, buyer));
  },
  async refund(tx, { brand: key, outcome }) {
    const brand = await brandWhere(tx, hasKey(brands, key));
    if (brand) await learnOutcome(tx, brand, outcome, 'restore');
  },
  async 'refund-limit'(tx, { brand: key, uuid, limit_l }) {
    const [brand, user] = [await brandWhere(tx, hasKey(brands, key)), await findUser(tx, uuid)];
    if (brand && user) await lowerLimit(tx, brand.id, user.id, limit_l);
  },
  async ticket(tx, key) {
    const [ticket] = await tx.db.select().from(tickets).where(hasKey(tickets, key));
    const brand = ticket && (await brandWhere(tx, eq(brands.id, ticket.brand_id)));
    if (brand) await deleteTickets(tx, { brand }, eq(tickets.id, key.id));
  },
};

export async function endEverySession(tx: Tx): Promise<void> {
  await endStaffSessions(tx, undefined);
  await endCustomerSessions(tx, undefined);
}
