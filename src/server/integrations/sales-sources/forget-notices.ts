import { and, eq, isNull, sql } from 'drizzle-orm';
import { toUsername } from '#contracts/grid/avatars/names.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import type { CustomerRow } from '#server/support/customers/schema.ts';
import { saleNotices } from './schema.ts';
/** For an erasure: the notices that hold an avatar's UUID or name, other than as the merchant. */
export async function forgetNoticesAbout(
  { db }: Tx,
  { brand_id, avatar_uuid, avatar_name }: CustomerRow,
): Promise<void> {
  const [first, last] = toUsername(avatar_name)?.split('.') ?? [];
  const space = '(\\+|%20|[ .])';
  const name = `name"?\\s*[:=]\\s*"?${first}${last ? space + last : `(${space}resident)?`}([&"]|$)`;
  const aboutBuyers = sql`regexp_replace(${saleNotices.raw}, 'merchant(key|name)"?\\s*[:=]\\s*"?[^&"]*', '', 'gi')`;
  const pattern = first ? `${avatar_uuid}|${name}` : avatar_uuid;
  const mayName = sql`(strpos(lower(${saleNotices.raw}), ${avatar_uuid}) > 0 or strpos(lower(${saleNotices.raw}), ${first ?? avatar_uuid}) > 0)`;
  await db
    .delete(saleNotices)
    .where(
      and(
        eq(saleNotices.brand_id, brand_id),
        sql`case when ${mayName} then ${aboutBuyers} ~* ${pattern} end`,
      ),
    );
}

export async function dropErasedNotices({ db }: Desk): Promise<void> {
  await db
    .delete(saleNotices)
    .where(and(sql`${saleNotices.state} = 'erased'`, isNull(saleNotices.forward_at)));
}
