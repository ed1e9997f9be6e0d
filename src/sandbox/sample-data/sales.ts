import { and, eq } from 'drizzle-orm';
import { HOUR, later } from '#contracts/platform/time.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import { addProduct, editProduct, groupProducts } from '#server/commerce/products/edit-products.ts';
import { loadSales } from '#server/commerce/sales/queries.ts';
import { recordSales } from '#server/commerce/sales/record-sales.ts';
import type { SaleReport } from '#server/commerce/sales/sale-facts.ts';
import { linkUnlessLinked } from '#server/commerce/sales/ticket-products.ts';
import type { Avatar } from '#server/grid/avatars/queries.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { selectTickets } from '#server/support/tickets/queries.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { daysAgo } from './past.ts';

const PRICES = {
  'Larkspur Gown - Sage': 349,
  'Larkspur Gown - Ivory': 349,
  'Willow Skirt': 199,
  'Bramble Boots': 275,
  'Aster Jacket': 299,
  'Sorrel Jeans': 249,
  'Sorrel Jeans DEMO': 0,
  'Foxglove Top': 179,
  'Heron Coat': 399,
  'Moss Cardigan': 229,
  'Juniper Heels': 259,
  'Café Terrace Outfit': 449,
};
type Name = keyof typeof PRICES;

export const SAMPLE_PRODUCTS = Object.keys(PRICES) as Name[];

/** The sample tickets that are about a purchase, by subject. */
const ABOUT: [subject: string, product: Name, times?: number][] = [
  ['Paid twice for the Larkspur gown', 'Larkspur Gown - Sage', 2],
  ['Skirt clips through my thighs when I sit', 'Willow Skirt'],
  ['ドレスが届きません', 'Larkspur Gown - Ivory'],
  ['Redelivery of café set', 'Café Terrace Outfit'],
  ['Boots turn grey after a teleport', 'Bramble Boots'],
  ['Redelivered box is the old version', 'Sorrel Jeans'],
  ['Colour HUD does nothing on the Aster jacket', 'Aster Jacket'],
  ['Order shows delivered but nothing arrived', 'Heron Coat'],
  ['Lace looks solid in the new viewer', 'Foxglove Top'],
  ['Gap at the wrist with the Moss cardigan', 'Moss Cardigan'],
  ['Demo fits, full version does not', 'Sorrel Jeans'],
  ['Heels sink into the floor', 'Juniper Heels'],
];

const OTHER_SALES = 600;

/** Three months of sales, the purchases that the sample tickets are about, and two for the visitor. */
export async function seedSales(tx: Tx, owner: ActingMember, visitor: Avatar, friend: Avatar): Promise<void> {
  const { brand } = owner;
  let serial = 0;
  const sale = (payer: SaleReport['payer'], name: Name, sold_at: Date, recipient?: Avatar): SaleReport => {
    const reference = `sample-${20_417_000 + ++serial}`;
    return {
      key: reference,
      reference,
      product_name: name,
      price_l: PRICES[name],
      payer,
      recipient,
      sold_at,
    };
  };
  const ago = (days: number): Date => daysAgo(tx, days).clock.now();

  const others = Array.from({ length: OTHER_SALES }, (_, at) =>
    sale(
      { name: `Sample Shopper${at}` },
      SAMPLE_PRODUCTS[(at * at + (at >> 2)) % SAMPLE_PRODUCTS.length] ?? 'Heron Coat',
      ago(1 + (at % 89)),
    ),
  );
  await recordSales(tx, brand.id, { source: 'csv' }, others);
  await recordSales(tx, brand.id, { source: 'marketplace' }, [
    sale(visitor, 'Sorrel Jeans DEMO', ago(9)),
    sale(visitor, 'Sorrel Jeans', ago(8)),
    sale(friend, 'Heron Coat', ago(3), visitor),
  ]);

  for (const [subject, name, times = 1] of ABOUT) {
    const which = and(eq(tickets.brand_id, brand.id), eq(tickets.subject, subject));
    const { ticket, customer } = theRow(await selectTickets(tx, which, { order: [], limit: 1, page: 1 }));
    const payer = { uuid: customer.avatar_uuid, name: customer.avatar_name };
    const bought = Array.from({ length: times }, () => sale(payer, name, later(ticket.created_at, -HOUR)));
    const { id } = theRow(await recordSales(tx, brand.id, { source: 'caspervend' }, bought));
    await linkUnlessLinked(tx, ticket, theRow(await loadSales(tx, [id])));
  }

  const idOf = async (name: Name): Promise<number> => (await addProduct(tx, brand.id, name)).id;
  const gowns = [await idOf('Larkspur Gown - Sage'), await idOf('Larkspur Gown - Ivory')];
  await groupProducts(daysAgo(tx, 30), owner, gowns, 'Larkspur Gown');
  await editProduct(daysAgo(tx, 1), owner, await idOf('Foxglove Top'), {
    notice: 'Sample notice: the lace looks solid in the newest viewer. A free update is on its way.',
  });
}
