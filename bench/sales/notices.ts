import { equal } from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Pool, type Dispatcher } from 'undici';
import { SECOND } from '#contracts/platform/time.ts';
import type { RunningDesk } from '../desk/start.ts';
import { percentiles, rounded } from '../measure.ts';
import { uuidOf, type SampleSale } from './samples.ts';

const PER_SECOND = 200;
const WARM_UP_SECONDS = 3;
const PATIENCE = 60 * SECOND;
const SALT = 'sample-salt';

const sha1 = (text: string): string => createHash('sha1').update(text).digest('hex');

function fromMarketplace(path: string, id: number, sale: SampleSale): Dispatcher.RequestOptions {
  const query = new URLSearchParams({
    TransactionID: `${id}`,
    Location: `${id}`,
    Type: 'Purchase',
    Currency: 'L$',
    PaymentGross: `${sale.price}`,
    PayerName: sale.name,
    PayerKey: sale.uuid,
    ReceiverName: sale.name,
    ReceiverKey: sale.uuid,
    ItemID: `${sale.productId}`,
    ItemName: sale.product,
  }).toString();
  return { method: 'GET', path: `${path}?${query}`, headers: { 'x-ans-verify-hash': sha1(query + SALT) } };
}

function fromCasperVend(
  path: string,
  id: number,
  { name, uuid, ...sale }: SampleSale,
): Dispatcher.RequestOptions {
  const body = JSON.stringify({
    metadata: { eventType: 'vendor_sale', eventID: uuidOf(`event${id}`) },
    event: {
      avatars: { purchaser: { name, uuid }, recipient: { name, uuid } },
      product: { productName: sale.product },
      money: { gross: sale.price, received: sale.price },
    },
  });
  const headers = {
    'content-type': 'application/json',
    'x-casper-webhook-integrity-hash': sha1(body),
    'x-casper-webhook-verify-hash': sha1(`${sha1(body)}:${SALT}`),
  };
  return { method: 'POST', path, headers, body };
}

interface Run {
  seconds: number;
  nextSale: () => SampleSale;
  /** How many sales have been added since the load. */
  countAdded: () => Promise<number>;
}

/** Each notice goes out when it is due, whether or not the last was answered, and is timed from then. */
export async function measureNotices(
  desk: RunningDesk,
  { seconds, nextSale, countAdded }: Run,
): Promise<object> {
  const owner = desk.open();
  const connect = async (kind: string): Promise<string> =>
    new URL(
      (await owner.call<{ url: string }>('PUT', `${desk.path}/sales-sources/${kind}`, { salt: SALT })).url,
    ).pathname;
  const [marketplace, casperVend] = [await connect('marketplace'), await connect('caspervend')];
  await owner.close();

  const pool = new Pool(desk.origin);
  const refusals: number[] = [];
  async function send(id: number, due: number): Promise<number> {
    const sale = nextSale();
    const answer = await pool.request(
      id % 2 ? fromMarketplace(marketplace, id, sale) : fromCasperVend(casperVend, id, sale),
    );
    await answer.body.dump();
    if (answer.statusCode !== 200) refusals.push(answer.statusCode);
    return performance.now() - due;
  }
  const sent = (WARM_UP_SECONDS + seconds) * PER_SECOND;
  const answers: Promise<number>[] = [];
  const start = performance.now();
  for (let at = 0; at < sent; at++) {
    const due = start + (at * SECOND) / PER_SECOND;
    while (performance.now() < due) await setTimeout(due - performance.now());
    answers.push(send(1000 + at, due));
  }
  const times = (await Promise.all(answers)).slice(WARM_UP_SECONDS * PER_SECOND);
  await pool.close();
  equal(refusals.length, 0, `Notices were answered ${[...new Set(refusals)].join(', ')}`);

  const end = performance.now();
  while ((await countAdded()) < sent && performance.now() < end + PATIENCE) await setTimeout(100);
  equal(await countAdded(), sent, 'Each notice must become one sale');
  return {
    per_second: PER_SECOND,
    timed: times.length,
    ...percentiles(times),
    max: rounded(Math.max(...times)),
    all_read_after_s: rounded((performance.now() - end) / SECOND),
  };
}
