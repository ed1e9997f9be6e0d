import assert from 'node:assert/strict';
import { createWriteStream, openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HistoryImport } from '#contracts/integrations/history/routes.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { inScratch } from '../../bench/servers.ts';
import { createWorkload } from '../../bench/workload.ts';
import { api, send } from '../support/api.ts';
import type { Stage } from '../support/stage.ts';
import { besideNeighbour } from './drill.ts';
import type { Scene } from './scene.ts';

const MAX_SECONDS = 300;
const MAX_MORE_MB = 100;
const BATCH = 500;

/** The benchmark's tickets, each with its first message and the team's answer. */
function* historyFile(size: number): Generator<string> {
  yield 'Ticket Number,Date Created,Avatar,Subject,Message,Status,Agent,Reply,Last Updated\r\n';
  for (const batch of createWorkload(size).batches(BATCH)) {
    const rows = batch.map(({ id, customer, subject, isActive, messages: [asked, answer] }) => {
      const [opened, answered] = [asked, answer].map((message) => message?.at.toISOString());
      const cells = [
        id,
        opened,
        `Customer${customer} Sample`,
        subject,
        asked?.text,
        isActive ? 'Open' : 'Closed',
        'Agent Sample',
        answer?.text,
        answered,
      ];
      return `${cells.map((cell) => `"${cell}"`).join(',')}\r\n`;
    });
    yield rows.join('');
  }
}

/** From the start of the upload until the import is done. */
async function runImport({ url, busy, memoryMb }: Scene, file: string, size: number): Promise<string> {
  const body = new FormData();
  body.append('source', 'csv');
  body.append('files', await openAsBlob(file), 'sample-history.csv');
  const [start, before] = [performance.now(), memoryMb()];
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, memoryMb())), 250);
  try {
    const headers = { authorization: `Bearer ${busy.token}` };
    const answer = await send(`${url}/api/brands/${busy.brandId}/imports`, { method: 'POST', headers, body });
    let state = ((await answer.json()) as { import: HistoryImport }).import;
    const at = { token: busy.token, params: { brandId: busy.brandId, importId: state.id } };
    while (state.status === 'running') {
      await sleep(SECOND);
      state = (await api(url, 'GET /brands/:brandId/imports/:importId', at)).import;
    }
    assert.deepEqual([state.status, state.added], ['done', size]);
  } finally {
    clearInterval(watch);
  }
  const [seconds, more] = [Math.round((performance.now() - start) / SECOND), peak - before];
  const figures = `${size} tickets in ${seconds} s, with ${more} MB more`;
  assert(seconds < MAX_SECONDS && more < MAX_MORE_MB, figures);
  return figures;
}

/** Has one brand import its history, while its neighbour lists tickets and sends an IM. */
export async function history(stage: Stage): Promise<void> {
  const size = stage.isShort ? 1000 : 100_000;
  // Made before anything is timed, and kept outside the stage, which is cleared for each database.
  await inScratch(async (folder) => {
    const file = join(folder, 'sample-history.csv');
    await pipeline(historyFile(size), createWriteStream(file));
    const run = async (scene: Scene): Promise<void> => console.log(`  ${await runImport(scene, file, size)}`);
    await besideNeighbour(stage, [{ name: 'An import', run }]);
  });
}
