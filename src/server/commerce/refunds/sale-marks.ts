import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import { DAY, SECOND } from '#contracts/platform/time.ts';
import { mac } from '#server/platform/crypto.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { loadSales, type LoadedSale } from '../sales/queries.ts';
import { buyers, sales } from '../sales/schema.ts';
import { refunds } from './schema.ts';

export const SALE_MARK = /^\d{1,10}\.[0-9a-f]{8}\.[0-9a-f]{20}$/;

/** A source may report a sale up to a day late, or in an unknown time zone. */
const SAME_DAY = DAY / SECOND;

/** Digests are short, as a box has room for little, and each is only ever trusted along with another fact. */
const PARTS = /^(?<id>\d+)\.(?<time>.{8})\.(?<product>.{4})(?<order>.{6})(?<uuid>.{5})(?<name>.{5})$/;
type Part = 'id' | 'time' | 'product' | 'order' | 'uuid' | 'name';

/**
 * Names a sale in a way that outlasts a restore, and names nobody: its number and time, and digests of its price with
 * each of the facts that it may have again if it must be reported afresh, perhaps by another way.
 */
export function saleMarkOf(desk: Desk, { sale, soldAs, payer }: LoadedSale): string {
  const digest = (fact: unknown, length: number): string =>
    mac(desk, 'sale-mark', JSON.stringify([sale.price_l, fact])).slice(0, length);
  const facts = [
    digest(soldAs, 4),
    digest(sale.reference ?? sale.sold_at, 6),
    digest(payer.uuid ?? payer.id, 5),
    digest(payer.username ?? payer.id, 5),
  ];
  return [
    sale.id,
    Math.floor(sale.sold_at.getTime() / SECOND)
      .toString(16)
      .padStart(8, '0'),
    facts.join(''),
  ].join('.');
}

interface Likeness {
  isSameRow: boolean;
  isSameOrder: boolean;
  isSameProduct: boolean;
  /** The same payer paid the same price, in that order or within a day. */
  isSamePayment: boolean;
  secondsApart: number;
}

function likeness(desk: Desk, sale: LoadedSale, mark: string): Likeness {
  const [ours, theirs] = [saleMarkOf(desk, sale), mark].map((each) => PARTS.exec(each)?.groups);
  const same = (part: Part): boolean => ours?.[part] === theirs?.[part];
  const secondsApart = Math.abs(parseInt(ours?.time ?? '', 16) - parseInt(theirs?.time ?? '', 16));
  return {
    isSameRow: same('id') && same('time'),
    isSameOrder: same('order'),
    isSameProduct: same('product'),
    isSamePayment: (same('uuid') || same('name')) && (same('order') || secondsApart <= SAME_DAY),
    secondsApart,
  };
}

/** The likeliest of those that are the same product. Of several alike, one with something left to refund. */
export function markedAmong(desk: Desk, candidates: LoadedSale[], mark: string): LoadedSale | undefined {
  const ranked = candidates
    .map((each) => ({ each, ...likeness(desk, each, mark) }))
    .filter(({ isSameProduct }) => isSameProduct)
    .toSorted((a, b) => a.secondsApart - b.secondsApart);
  const ofOrder = ranked.filter(({ isSameOrder }) => isSameOrder);
  const alike = ofOrder.length > 0 ? ofOrder : ranked.filter(({ isSamePayment }) => isSamePayment);
  const found =
    ranked.find(({ isSameRow }) => isSameRow) ??
    alike.find(({ each: { sale } }) => sale.refunded_l < sale.price_l);
  return (found ?? alike[0])?.each;
}

/** What was refunded of sales that a restore lost, and that this one may be, as when its product has been renamed. */
export async function lostRefundsLike(tx: Tx, brandId: number, sale: LoadedSale): Promise<number> {
  const lost = await tx.db
    .select()
    .from(refunds)
    .where(
      and(
        eq(refunds.brand_id, brandId),
        isNull(refunds.sale_id),
        inArray(refunds.status, ['paid', 'unknown']),
      ),
    );
  return lost.reduce(
    (sum, { sale_mark, amount_l }) => sum + (likeness(tx, sale, sale_mark).isSamePayment ? amount_l : 0),
    0,
  );
}

export async function findMarkedSale(
  tx: Tx,
  brandId: number,
  mark: string,
  payerUuid?: string,
): Promise<LoadedSale | undefined> {
  const payer = (uuid: string): unknown =>
    tx.db
      .select({ id: buyers.id })
      .from(buyers)
      .where(and(eq(buyers.brand_id, brandId), eq(buyers.uuid, uuid)));
  const numbered = sql`${sales.id} = ${mark.split('.')[0]}::bigint`;
  const paidByThem = payerUuid ? sql`${sales.payer_id} = (${payer(payerUuid)})` : undefined;
  const found = await tx.db
    .select({ id: sales.id })
    .from(sales)
    .where(and(eq(sales.brand_id, brandId), or(numbered, paidByThem)));
  return markedAmong(
    tx,
    await loadSales(
      tx,
      found.map(({ id }) => id),
    ),
    mark,
  );
}
