import { equal, ok } from 'node:assert/strict';
import pg from 'pg';
import type { Wire } from '#contracts/index.ts';
import { fillDesk, startDesk, type RunningDesk } from '../desk/start.ts';
import { inTurns, rounded, type Operation } from '../measure.ts';
import { seeded } from '../random.ts';
import { inScratch, withPostgres } from '../servers.ts';
import type { Query } from '../tables.ts';
import { createWorkload, CUSTOMERS } from '../workload.ts';
import { measureImport } from './import.ts';
import { buyersOf, buyingCustomers, loadSales, PURCHASES } from './load.ts';
import { measureNotices } from './notices.ts';
import { sampleSales } from './samples.ts';

/** Enough for a ticket to be another customer's each time. How many there are makes no difference to a detail. */
const TICKETS = 10_000;

type Detail = Wire<'GET /brands/:brandId/tickets/:ticketId', 'response'>;

async function measureDetail(desk: RunningDesk, ticketIds: number[]): Promise<object> {
  function detail(query: string): Operation {
    const random = seeded(query.length);
    return async ({ call }) => {
      const id = ticketIds[random.between(0, ticketIds.length - 1)];
      const { ticket, bought } = await call<Detail>('GET', `${desk.path}/tickets/${id}${query}`);
      equal(ticket.id, id);
      ok(query ? (bought?.purchases.length ?? 0) >= PURCHASES : !bought);
    };
  }
  const trials = ['', '?with=purchases'].map((query) => ({ open: desk.open, operation: detail(query) }));
  const [without, with_purchases] = await inTurns(trials);
  return { without, with_purchases, ratio: rounded((with_purchases?.p50 ?? 0) / (without?.p50 ?? 0)) };
}

async function measure(desk: RunningDesk, query: Query, folder: string, count: number): Promise<object> {
  const numbers = async (text: string): Promise<number[]> =>
    ((await query(text)).rows as { n: number }[]).map(({ n }) => n);
  const countAdded = async (): Promise<number> =>
    (await numbers(`select count(*)::int as n from sales where id > ${count}`))[0] ?? 0;
  const shown = <Figures>(name: string, figures: Figures): Figures => (
    console.log(name, JSON.stringify(figures)),
    figures
  );

  const ticketIds = await numbers(
    `select id as n from tickets where customer_id <= ${buyingCustomers(count)}`,
  );
  const detail = shown('detail', await measureDetail(desk, ticketIds));
  // Before the notices, which would raise the memory that it starts from.
  const rows = Math.floor(count / 2);
  const buyers = buyersOf(count);
  const imported = shown(
    'import',
    await measureImport(desk, { folder, rows, nextSale: sampleSales(CUSTOMERS + 1, buyers) }),
  );
  equal(await countAdded(), rows);
  await query('vacuum analyze buyers, sales, sale_keys, import_parts');
  await query('checkpoint');

  // No two have the same buyer, or a pair from the two sources could be one sale.
  let nextBuyer = CUSTOMERS + 1;
  const notices = await measureNotices(desk, {
    seconds: count >= 1_000_000 ? 20 : 5,
    nextSale: () => sampleSales(nextBuyer++, 1)(),
    countAdded: async () => (await countAdded()) - rows,
  });
  return { sales: count, detail, import: imported, notices: shown('notices', notices) };
}

/** One brand with `count` sales on PostgreSQL: a ticket with its purchases, a file of half as many, and notices. */
export const benchSales = (count: number): Promise<object> =>
  withPostgres(({ url }) =>
    inScratch(async (folder) => {
      console.log(`postgres: loading ${count} sales…`);
      const place = { folder, databaseUrl: url };
      const brand = await fillDesk(place, createWorkload(TICKETS));
      const client = new pg.Client(url);
      await client.connect();
      try {
        const query: Query = (text, values) => client.query(text, values);
        await loadSales(query, brand.id, count);
        const desk = await startDesk(place, brand);
        return await measure(desk, query, folder, count).finally(() => desk.stop());
      } finally {
        await client.end();
      }
    }),
  );
