import { and, asc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { BoxItem } from '#contracts/commerce/redelivery/records.ts';
import { devices } from '#server/grid/devices/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { isBoxOf } from '../boxes/queries.ts';
import { productNames, products } from '../products/schema.ts';
import { boxItems, boxListings, itemChoices } from './schema.ts';

/** The items of the brand's boxes that are still paired. */
const isInBox = (brandId: number): SQL =>
  sql`${boxItems.brand_id} = ${brandId}
    and ${boxItems.box_id} in (select ${devices.id} from ${devices} where ${isBoxOf(brandId, 'delivery-box')})`;

const canBeGiven = (brandId: number): SQL => sql`${isInBox(brandId)} and ${boxItems.can_give}`;

/**
 * The item for a product that is joined to its choice. A choice stands even when its item is gone, as the item with
 * the product's name may be the wrong one. Among a product's names, its present one comes first.
 */
export const itemOfProduct = (brandId: number): SQL<string | null> => sql`case
  when ${itemChoices.item_name} is not null then (
    select ${boxItems.name} from ${boxItems}
    where ${canBeGiven(brandId)} and ${boxItems.name} = ${itemChoices.item_name} limit 1)
  else (
    select ${boxItems.name} from ${productNames} join ${boxItems} on ${boxItems.key} = ${productNames.key}
    where ${productNames.product_id} = ${products.id} and ${canBeGiven(brandId)}
    order by lower(${boxItems.name}) = lower(${products.name}) desc, ${productNames.id} desc, ${boxItems.name} limit 1)
  end`;

/** The item for each of these products that has one. */
export async function itemsFor(
  { db }: Desk,
  brandId: number,
  productIds: number[],
): Promise<Map<number, string>> {
  const rows = await db
    .select({ id: products.id, item: itemOfProduct(brandId) })
    .from(products)
    .leftJoin(itemChoices, eq(itemChoices.product_id, products.id))
    .where(and(eq(products.brand_id, brandId), inArray(products.id, productIds)));
  return new Map(rows.flatMap(({ id, item }) => (item === null ? [] : [[id, item] as const])));
}

export async function isOnHand({ db }: Desk, brandId: number, name: string): Promise<boolean> {
  return (await db.$count(boxItems, and(canBeGiven(brandId), eq(boxItems.name, name)))) > 0;
}

export function listItems({ db }: Desk, brandId: number): Promise<BoxItem[]> {
  return db
    .select({ name: boxItems.name, can_give: sql<boolean>`bool_or(${boxItems.can_give})` })
    .from(boxItems)
    .where(isInBox(brandId))
    .groupBy(boxItems.name)
    .orderBy(sql`lower(${boxItems.name})`, asc(boxItems.name));
}

export function listingsOf(
  { db }: Desk,
  brandId: number,
): Promise<{ id: number; total: number; reported: number }[]> {
  return db
    .select({ id: devices.id, total: boxListings.total, reported: boxListings.reported })
    .from(boxListings)
    .innerJoin(devices, eq(devices.id, boxListings.box_id))
    .where(isBoxOf(brandId, 'delivery-box'));
}
