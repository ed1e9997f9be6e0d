import { parseArgs } from 'node:util';
import { SECOND } from '#contracts/platform/time.ts';
import { storeAvatar } from './avatar/drill.ts';
import { badRequests } from './bad-requests/drill.ts';
import { bucket } from './bucket.ts';
import { crashes } from './crashes.ts';
import { kills } from './kills.ts';
import { lock } from './lock.ts';
import { move } from './move.ts';
import { neighbours } from './neighbours/drill.ts';
import { history } from './neighbours/history.ts';
import { outages } from './outages.ts';
import { installPackage } from './package.ts';
import { refunds } from './refunds/drill.ts';
import { Stage } from './support/stage.ts';
import { twoProcesses } from './two-processes.ts';

const DRILLS: Record<string, (stage: Stage) => Promise<void>> = {
  crashes,
  kills,
  lock,
  'two-processes': twoProcesses,
  outages,
  bucket,
  move,
  'bad-requests': badRequests,
  neighbours,
  history,
  refunds,
  avatar: storeAvatar,
  package: installPackage,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { short: { type: 'boolean' }, seed: { type: 'string' }, weed: { type: 'string' } },
});
const stage = new Stage(values.short ?? false, values.seed ?? '1', values.weed ?? 'weed');

async function finish(failure?: unknown): Promise<never> {
  if (failure) console.error(failure);
  await stage.clear();
  console.log(`${failure ? 'FAILED' : 'Passed'} in ${Math.round(performance.now() / SECOND)} s`);
  process.exit(failure ? 1 : 0);
}

for (const event of ['SIGINT', 'SIGTERM', 'uncaughtException'])
  process.once(event, (cause: unknown) => void finish(cause));
const drill = DRILLS[positionals[0] ?? ''] ?? (() => Promise.reject(new Error('There is no such drill')));
await drill(stage).then(() => finish(), finish);
