import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '#contracts/platform/time.ts';
import { api } from '../support/api.ts';
import { logIn } from '../support/cast.ts';
import { DeskProcess } from '../support/desk-process.ts';
import { GRID_PACE } from '../support/relay.ts';
import { until, type Stage } from '../support/stage.ts';
import { INPUTS, type Input } from './inputs.ts';
import { setScene, type Scene } from './scene.ts';
import { p99, watch, withoutPause, type Wait } from './watch.ts';

const MAX_RATIO = 10;
const MAX_IM_SECONDS = 5;
const MAX_MEMORY_MB = 1000;
/** What the relay takes while the neighbour's IM waits to be merged, and in the turn that it joins. */
const MAX_IMS_AHEAD = 3 * GRID_PACE.atOnce;
const NEIGHBOURS_TICKETS = 25;

const watchList = (
  { url, isShort, neighbour: { token, brandId } }: Scene,
  work: Promise<unknown>,
): Promise<Wait[]> =>
  watch(
    isShort ? 200 : 20,
    () => api(url, 'GET /brands/:brandId/tickets', { token, params: { brandId } }),
    work,
  );

/** A login counts as a wrong try until it succeeds, so more at once would lock the account. The rest wait, and that is timed too. */
const LOGINS_AT_ONCE = 4;

function watchLogin({ url }: Scene, work: Promise<unknown>): Promise<Wait[]> {
  const logins: Promise<unknown>[] = [];
  const next = (): Promise<unknown> => {
    const login = Promise.resolve(logins.at(-LOGINS_AT_ONCE)).then(() => logIn(url, 'manager'));
    logins.push(login);
    return login;
  };
  return watch(250, next, work);
}

async function openTickets({ url, busy, neighbour: { token, brandId } }: Scene): Promise<number[]> {
  const body = { customer_uuid: busy.uuid, subject: 'Sample', description: 'Sample' };
  const ids: number[] = [];
  while (ids.length < NEIGHBOURS_TICKETS)
    ids.push(
      (await api(url, 'POST /brands/:brandId/tickets', { token, params: { brandId }, body })).ticket.id,
    );
  return ids;
}

/** From the neighbour's reply until the relay has its IM. */
async function timeIm(
  { url, relay, neighbour: { token, brandId } }: Scene,
  ticketId: number,
): Promise<{ seconds: number; ahead: number }> {
  const [message, start] = [randomUUID(), performance.now()];
  await api(url, 'POST /brands/:brandId/tickets/:ticketId/replies', {
    token,
    params: { brandId, ticketId },
    body: { message },
  });
  const before = relay.sent.length;
  const place = await until(
    "the neighbour's IM is sent",
    () => relay.sent.findIndex(({ text }) => text.includes(message)) + 1,
  );
  return { seconds: (performance.now() - start) / SECOND, ahead: place - 1 - before };
}

async function measureIdle(scene: Scene): Promise<{ list: number; login: number }> {
  const [warmUp, span] = scene.isShort ? [0, 300] : [2 * SECOND, 4 * SECOND];
  await watchList(scene, watchLogin(scene, sleep(warmUp)));
  return {
    list: p99(await watchList(scene, sleep(span))),
    login: p99(await watchLogin(scene, sleep(span / 2))),
  };
}

/** Has one brand do each of these things, while its neighbour lists tickets and sends an IM. */
export async function besideNeighbour(stage: Stage, inputs: Input[]): Promise<void> {
  const faults: string[] = [];
  await stage.onEachEngine(async (engine, settings) => {
    const desk = await DeskProcess.create(stage, settings);
    const scene = await setScene(stage, desk);
    const { token, brandId } = scene.neighbour;
    const switchIms = (inworld_im_enabled: boolean): Promise<unknown> =>
      api(scene.url, 'PUT /brands/:brandId/inworld-notifications/settings', {
        token,
        params: { brandId },
        body: { inworld_im_enabled },
      });
    // Or the neighbour would wait behind IMs of its own.
    await switchIms(false);
    const ticketIds = await openTickets(scene);
    await switchIms(true);
    const idle = await measureIdle(scene);
    console.log(
      `${engine}: idle p99 is ${idle.list.toFixed(1)} ms for the list, and ${idle.login.toFixed(1)} ms for a login.`,
    );

    async function perform(
      { name, run, watchesLogin, takesSnapshot, fillsOutbox }: Input,
      ticketId: number,
    ): Promise<string> {
      const check = (holds: boolean, fault: string): void => {
        if (!holds) faults.push(`${engine}, ${name}: ${fault}`);
      };
      const work = run(scene);
      const [all, logins, im] = await Promise.all([
        watchList(scene, work),
        watchesLogin && watchLogin(scene, work),
        fillsOutbox
          ? work.then(() => timeIm(scene, ticketId))
          : stage.isShort
            ? undefined
            : timeIm(scene, ticketId),
      ]);
      const paused = takesSnapshot && engine === 'embedded' ? withoutPause(all) : undefined;
      const waited = p99(paused?.rest ?? all);
      const [ratio, loginRatio] = [waited / idle.list, logins && p99(logins) / idle.login];
      check((im?.ahead ?? 0) <= MAX_IMS_AHEAD, `${im?.ahead} IMs went ahead of the neighbour's`);
      check(desk.memoryMb('VmHWM') < MAX_MEMORY_MB, 'too much memory');
      if (!stage.isShort) {
        check(Math.max(ratio, loginRatio ?? 0) <= MAX_RATIO, 'the neighbour waited too long');
        check((im?.seconds ?? 0) <= MAX_IM_SECONDS, 'the IM was late');
      }
      return [
        `p99 of ${all.length} is ${waited.toFixed(0)} ms, ${ratio.toFixed(1)} times idle`,
        loginRatio && `a login's ${loginRatio.toFixed(1)} times`,
        paused && `paused for ${paused.pauseMs.toFixed(0)} ms`,
        im && `IM in ${im.seconds.toFixed(1)} s`,
        `peak ${desk.memoryMb('VmHWM')} MB`,
      ]
        .filter(Boolean)
        .join('; ');
    }

    for (const input of inputs) console.log(`  ${input.name}: ${await perform(input, ticketIds.pop() ?? 0)}`);
    assert.deepEqual(
      desk.log.filter(({ level }) => level >= 50),
      [],
    );
  });
  assert.deepEqual(faults, []);
}

export const neighbours = (stage: Stage): Promise<void> => besideNeighbour(stage, INPUTS);
