import assert from 'node:assert/strict';
import { fork, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'vite';
import { packagePath } from '#server/platform/package-root.ts';
import { api } from '../support/api.ts';
import type { Cast } from '../support/cast.ts';
import type { DeskProcess } from '../support/desk-process.ts';
import { until, type Stage } from '../support/stage.ts';
import type { Im, News } from './stand-in.ts';

const CUSTOMERS = 20;
const LINE = /line \d+/g;

/** Bundled, because compiling it anew would double the time of each start. */
async function buildStandIn(): Promise<string> {
  const outDir = packagePath('node_modules/.cache/drill-avatar');
  await build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr: packagePath('drills/avatar/stand-in.ts'), outDir },
  });
  return join(outDir, 'stand-in.js');
}

/** Every line of the drill's that the brand's tickets hold, as often as they hold it. */
async function linesAt({ url }: DeskProcess, { token, brandId }: Cast): Promise<string[]> {
  const { tickets } = await api(url, 'GET /brands/:brandId/tickets', {
    token,
    params: { brandId },
    query: { limit: 100 },
  });
  const texts: string[] = [];
  for (const { id: ticketId, body } of tickets.filter(({ channel }) => channel === 'im')) {
    const { replies } = await api(url, 'GET /brands/:brandId/tickets/:ticketId/replies', {
      token,
      params: { brandId, ticketId },
    });
    texts.push(body, ...replies.map((reply) => reply.body));
  }
  return texts.join().match(LINE) ?? [];
}

/** Sends IMs while the avatar and the desk are killed at random. None that the avatar recorded may be lost, and none doubled. */
export async function randomKills(stage: Stage, desk: DeskProcess, cast: Cast, code: string): Promise<void> {
  const { dice } = stage;
  const [total, avatarKills, deskKills] = stage.isShort ? [60, 4, 1] : [500, 40, 10];
  const [program, path, uuid] = [
    await buildStandIn(),
    join(await stage.folder(), 'memory.json'),
    randomUUID(),
  ];
  const customers = Array.from({ length: CUSTOMERS }, (_, n) => ({
    uuid: randomUUID(),
    name: `Sample Writer${n}`,
  }));
  const recorded = new Set<string>();

  async function logIn(): Promise<ChildProcess> {
    const child = fork(program, [desk.url, code, path, uuid], { execArgv: [] });
    stage.defer(() => child.kill('SIGKILL'));
    child.on('message', (news: News) => 'recorded' in news && recorded.add(news.recorded));
    await once(child, 'message');
    return child;
  }
  const moments = (count: number): Set<number> => {
    const chosen = new Set<number>();
    while (chosen.size < count) chosen.add(dice.below(total));
    return chosen;
  };
  const memory = async (): Promise<{ pairing?: object; heard: object[] }> =>
    JSON.parse(await readFile(path, 'utf8').catch(() => '{"heard":[]}')) as { heard: object[] };

  let avatar = await logIn();
  await until('the avatar has paired', async () => (await memory()).pairing);
  const [killsAvatar, killsDesk] = [moments(avatarKills), moments(deskKills)];
  let deskIsUp = Promise.resolve();
  for (let n = 0; n < total; n++) {
    avatar.send({ from: dice.pick(customers), text: `line ${n}` } satisfies Im);
    await sleep(dice.below(60));
    if (killsDesk.has(n)) {
      // Once it is back and taking the backlog, so that the kill finds it at work.
      await deskIsUp;
      const backlog = (await memory()).heard.length;
      await until('the desk is at work', async () => (await memory()).heard.length < Math.max(1, backlog));
      await desk.stop('SIGKILL');
      deskIsUp = desk.start();
    }
    if (killsAvatar.has(n)) {
      avatar.kill('SIGKILL');
      await once(avatar, 'close');
      avatar = await logIn();
    }
  }
  await deskIsUp;
  await until(
    'the last IM is recorded',
    () => recorded.has(`line ${total - 1}`) || killsAvatar.has(total - 1),
  );
  await until('the avatar has handed everything over', async () => (await memory()).heard.length === 0);

  const held = await linesAt(desk, cast);
  assert.deepEqual(
    [...recorded].filter((line) => !held.includes(line)),
    [],
    'Recorded, and lost',
  );
  assert.deepEqual(
    held.filter((line, at) => held.indexOf(line) !== at),
    [],
    'Doubled',
  );
  assert.ok(recorded.size >= total / 2, 'Most IMs were not recorded');
  console.log(
    `${total} IMs, ${avatarKills} kills of the avatar and ${deskKills} of the desk: ${recorded.size} recorded, ${held.length} on tickets, none lost or doubled.`,
  );
}
