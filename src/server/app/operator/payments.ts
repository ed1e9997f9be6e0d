import { and, desc, eq, gte, like, lt, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { z } from 'zod';
import type { payment, PaymentFilter } from '#contracts/app/operator/business-routes.ts';
import { isReversible } from '#server/billing/subscriptions/reverse-purchase.ts';
import { purchases } from '#server/billing/subscriptions/schema.ts';
import { ledgerEntries, ledgerPostings } from '#server/billing/wallet/schema.ts';
import { brands, members } from '#server/brands/brand/schema.ts';
import { avatars } from '#server/grid/avatars/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';

export type PaymentRow = z.output<typeof payment> & { personal_l: number; brand_l: number; total: number };

const personal = alias(ledgerPostings, 'personal');
const ofBrand = alias(ledgerPostings, 'of_brand');
const reversed = alias(purchases, 'reversed');
const buyer = alias(users, 'buyer');
const owner = alias(users, 'owner');

const avatarUuid = sql<
  string | null
>`coalesce(split_part(${personal.account}, ':', 2)::uuid, ${buyer.avatar_uuid})`;
const brandId = sql`coalesce(split_part(${ofBrand.account}, ':', 2)::integer, ${purchases.brand_id}, ${reversed.brand_id})`;
const personalChange = sql`coalesce(${personal.change_l}, 0)`.mapWith(Number);
const brandChange = sql`coalesce(${ofBrand.change_l}, 0)`.mapWith(Number);

/** A brand is found by the name that it has and by the one that it had, and an avatar by its username too. */
function matching(search: string): SQL | undefined {
  if (!search) return undefined;
  if (/^#\d+$/.test(search)) return sql`${brands.id}::text = ${search.slice(1)}`;
  const names = sql`concat_ws(chr(10), ${avatars.name}, ${owner.avatar_name})`;
  const words = sql`concat_ws(chr(10), ${names}, replace(${names}, ' ', '.'), ${brands.name}, ${ledgerEntries.brand_name}, ${ledgerEntries.description})`;
  const asAmount = search.replace(/^L\$\s*|,/gi, '');
  return or(
    sql`strpos(lower(${words}), lower(${search})) > 0`,
    sql`lower(${search}) in (${avatarUuid}::text, ${ledgerEntries.payment_id}::text)`,
    sql`${ledgerEntries.amount_l}::text = ${asAmount}`,
  );
}

function filtered({ search, kind, from, to, merchant_id }: PaymentFilter): SQL | undefined {
  return and(
    matching(search),
    kind ? eq(ledgerEntries.kind, kind) : undefined,
    from ? gte(ledgerEntries.created_at, new Date(from)) : undefined,
    to ? sql`(${ledgerEntries.created_at} at time zone 'UTC')::date <= ${to}::date` : undefined,
    merchant_id ? or(eq(users.id, merchant_id), eq(owner.id, merchant_id)) : undefined,
  );
}

interface Slice {
  limit: number;
  offset?: number;
  /** Only entries older than this one. */
  before?: number;
  /** Fills each row's `total`, which takes a pass over all that match. */
  counts?: boolean;
}

/** Ledger entries with the avatar and the brand that each is about, newest first. */
export function findPayments(
  { db }: Desk,
  filter: PaymentFilter,
  { limit, offset = 0, before, counts }: Slice,
): Promise<PaymentRow[]> {
  return db
    .select({
      id: ledgerEntries.id,
      created_at: ledgerEntries.created_at,
      kind: ledgerEntries.kind,
      amount_l: ledgerEntries.amount_l,
      description: ledgerEntries.description,
      personal_l: personalChange,
      brand_l: brandChange,
      is_debit: sql<boolean>`${personalChange} + ${brandChange} < 0`,
      avatar_uuid: avatarUuid,
      avatar_name: avatars.name,
      brand_id: brands.id,
      brand_name: brands.name,
      merchant_id: sql<number | null>`coalesce(${owner.id}, ${users.id})`,
      is_reversed: sql<boolean>`${purchases.reversal_id} is not null`,
      can_reverse: isReversible,
      total: (counts ? sql`count(*) over ()` : sql`0`).mapWith(Number),
    })
    .from(ledgerEntries)
    .leftJoin(personal, and(eq(personal.entry_id, ledgerEntries.id), like(personal.account, 'avatar:%')))
    .leftJoin(ofBrand, and(eq(ofBrand.entry_id, ledgerEntries.id), like(ofBrand.account, 'brand:%')))
    .leftJoin(purchases, eq(purchases.entry_id, ledgerEntries.id))
    .leftJoin(reversed, eq(reversed.reversal_id, ledgerEntries.id))
    .leftJoin(buyer, and(eq(buyer.id, ledgerEntries.actor_id), eq(ledgerEntries.kind, 'subscription')))
    .leftJoin(avatars, eq(avatars.uuid, avatarUuid))
    .leftJoin(users, eq(users.avatar_uuid, avatarUuid))
    .leftJoin(brands, eq(brands.id, brandId))
    .leftJoin(members, and(eq(members.brand_id, brands.id), eq(members.role, 'owner')))
    .leftJoin(owner, eq(owner.id, members.user_id))
    .where(and(filtered(filter), before ? lt(ledgerEntries.id, before) : undefined))
    .orderBy(desc(ledgerEntries.id))
    .limit(limit)
    .offset(offset);
}
