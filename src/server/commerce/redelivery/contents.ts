import { and, eq, ne, sql } from 'drizzle-orm';
import { productKey } from '#contracts/commerce/products/rules.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { followMatches } from './matches.ts';
import { boxItems, boxListings } from './schema.ts';

export interface Box {
  id: number;
  brand_id: number;
}

export interface Contents {
  mark: string;
  total: number;
  /** The number of the first of `items`, if the report has a piece. */
  first: number | undefined;
  items: [name: string, canGive: boolean][];
}

async function keepItems({ db }: Tx, { id, brand_id }: Box, { mark, items }: Contents): Promise<void> {
  const rows = [...new Map(items)].map(([name, can_give]) => ({
    brand_id,
    box_id: id,
    name,
    key: productKey(name),
    can_give,
    mark,
  }));
  await db
    .insert(boxItems)
    .values(rows)
    .onConflictDoUpdate({
      target: [boxItems.box_id, boxItems.name],
      set: { mark, can_give: sql`excluded.can_give` },
    });
}

/**
 * Takes a piece of a box's contents, and returns where the next must start, if one is needed. The former items stay
 * until the new list is whole, so that redeliveries go on meanwhile.
 */
export async function takeContents(tx: Tx, box: Box, contents: Contents): Promise<number | undefined> {
  const { mark, total, first, items } = contents;
  const [known] = await tx.db.select().from(boxListings).where(eq(boxListings.box_id, box.id));
  const isSame = known?.mark === mark && known.total === total;
  if (isSame && known.reported >= total) return undefined;

  let reported = isSame ? known.reported : 0;
  if (first === reported && items.length > 0) {
    await keepItems(tx, box, contents);
    reported = Math.min(total, reported + items.length);
  }
  const listing = { box_id: box.id, mark, total, reported };
  await tx.db
    .insert(boxListings)
    .values(listing)
    .onConflictDoUpdate({ target: boxListings.box_id, set: listing });
  if (!isSame || reported === total) await announceBrandChange(tx, box.brand_id, 'boxes');
  if (reported < total) return reported;
  await tx.db.delete(boxItems).where(and(eq(boxItems.box_id, box.id), ne(boxItems.mark, mark)));
  await followMatches(tx, box.brand_id);
  return undefined;
}

/** For an item that a box could not give after all. The box is then asked for its whole list again. */
export async function dropItem({ db }: Tx, box: Box, name: string): Promise<void> {
  await db.delete(boxItems).where(and(eq(boxItems.box_id, box.id), eq(boxItems.name, name)));
  await db.update(boxListings).set({ reported: 0 }).where(eq(boxListings.box_id, box.id));
}
