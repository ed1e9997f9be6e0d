import { deepEqual, equal } from 'node:assert/strict';
import { createWriteStream, openAsBlob, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import type { SalesImport } from '#contracts/integrations/imports/routes.ts';
import { DAY, SECOND } from '#contracts/platform/time.ts';
import type { RunningDesk } from '../desk/start.ts';
import { rounded } from '../measure.ts';
import { uuidOf, type SampleSale } from './samples.ts';

const SPAN = 730 * DAY;
const LOOK_EVERY_MS = 250;
const HEADINGS =
  'UnixTimestamp,Date,TransactionID,Status,Source,Location,ProductID,ProductName,Quantity,Gross,Net,Received,FromKey,FromName,ToKey,ToName,AffiliateName';

/** CasperVend's export of the two years before the loaded sales. */
function* casperFile(rows: number, nextSale: () => SampleSale): Generator<string> {
  const start = Date.now() - 2 * SPAN - 2 * DAY;
  let text = `${HEADINGS}\r\n`;
  for (let row = 0; row < rows; row++) {
    const { name, uuid, productId, product, price } = nextSale();
    const time = new Date(start + (row / rows) * SPAN);
    const when = `${Math.floor(time.getTime() / SECOND)},${time.toISOString().slice(0, 19).replace('T', ' ')}`;
    const what = `${productId},"${product}",1,${price},${price},${price}`;
    text += `${when},${uuidOf(`row${row}`)},Complete,Vendor,"Sample Region (128, 128, 22)",${what},${uuid},${name},${uuid},${name},\r\n`;
    if (row % 1000 > 0) continue;
    yield text;
    text = '';
  }
  yield text;
}

type Answer = { import: SalesImport };

/** From the start of the upload until the import is done. */
export async function measureImport(
  desk: RunningDesk,
  { folder, rows, nextSale }: { folder: string; rows: number; nextSale: () => SampleSale },
): Promise<object> {
  const file = join(folder, 'sample-sales.csv');
  await pipeline(casperFile(rows, nextSale), createWriteStream(file));
  const body = new FormData();
  body.append('files', await openAsBlob(file), 'sample-sales.csv');

  const before = desk.memory();
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, desk.memory())), LOOK_EVERY_MS);
  const { call, close } = desk.open();
  try {
    const start = performance.now();
    const seconds = (): number => rounded((performance.now() - start) / SECOND);
    const headers = { authorization: `Bearer ${desk.brand.tokens[0]}` };
    const upload = await fetch(`${desk.origin}${desk.path}/sales-imports`, { method: 'POST', headers, body });
    const answer = await upload.text();
    equal(upload.status, 201, answer);
    const upload_s = seconds();
    const path = `${desk.path}/sales-imports/${(JSON.parse(answer) as Answer).import.id}`;
    await call('POST', `${path}/preview`, {});
    let state = (await call<Answer>('POST', `${path}/start`, {})).import;
    while (state.status === 'running') {
      await setTimeout(LOOK_EVERY_MS);
      state = (await call<Answer>('GET', path)).import;
    }
    deepEqual([state.status, state.added], ['done', rows]);
    const file_mb = Math.round(statSync(file).size / 1e6);
    return { rows, file_mb, upload_s, total_s: seconds(), before_mb: before, more_mb: peak - before };
  } finally {
    clearInterval(watch);
    await close();
  }
}
