import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import sharp from 'sharp';
import { contracts } from '#contracts/index.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contract } from '#contracts/platform/route.ts';
import { MINUTE } from '#contracts/platform/time.ts';
import { SAMPLE_STAFF } from '#sandbox/sample-data/staff.ts';
import { api } from '../support/api.ts';
import { assemble, logIn, populate, signInAtKiosk, type Cast } from '../support/cast.ts';
import { DeskProcess } from '../support/desk-process.ts';
import { Device, pairingCodeIn } from '../support/device.ts';
import { runRelay } from '../support/relay.ts';
import { secondsSince, type Stage } from '../support/stage.ts';
import { requireHealthy } from '../support/verify.ts';
import { badCall, type BadRequest, type Source } from './from-contracts.ts';
import { badReport, type Objects } from './from-protocol.ts';
import { rehearse } from './rehearsals.ts';

const AT_ONCE = 8;
const MIN_REACHED_PERCENT = 95;
/** A route that has taken none of so many is counted as not reached. */
const MAX_TRIES = 150;
const IN_WORLD_PERCENT = 15;
/** When one of these gets through, it takes a caller away, and all that follows would only be 401s. So they come last. */
const UNDERMINING =
  /logout|\/account|regenerate|\/blocks|\/role$|backups|\/vip|suspension|\/bans|DELETE .*\/(members|objects|kiosks|customers|buyers)\//;

const ROUTES = Object.entries<Contract>(contracts).filter(([key]) => !/\/(sandbox|inworld)\//.test(key));
const agent = new Agent({ keepAlive: true });

/** Zero when the desk hung up without an answer. */
function statusOf(
  base: string,
  bad: BadRequest,
  through: Agent | false = agent,
): Promise<{ status: number; id?: string }> {
  const { method, path, body } = bad;
  return new Promise((resolve, reject) => {
    const headers = { ...bad.headers, 'content-length': body?.length ?? 0 };
    const sent = request(base, { method, path, headers, agent: through, timeout: MINUTE }, (response) => {
      const answer = { status: response.statusCode ?? 0, id: response.headers['x-request-id']?.toString() };
      response.resume().on('close', () => resolve(answer));
    });
    sent.on('timeout', () => reject(new Error(`No answer to ${method} ${path.slice(0, 200)}`)));
    // The desk may have closed a connection because of the request before this one.
    sent.on('error', () => resolve(sent.reusedSocket ? statusOf(base, bad, false) : { status: 0 }));
    sent.end(body);
  });
}

async function gather(stage: Stage, base: string, cast: Cast): Promise<Source & Objects> {
  const { token, brandId } = cast;
  const params = { brandId };
  const others = [await logIn(base, 'manager'), await logIn(base, 'representative')];
  const uuid = randomUUID();
  const customer = await signInAtKiosk(base, cast, uuid);
  const own: number[] = [];
  while (own.length < 4) {
    const body = { subject: 'Sample', description: 'Sample' };
    own.push(
      (await api(base, 'POST /brands/:brandId/customer-tickets', { token: customer, params, body })).ticket
        .id,
    );
  }
  const { tickets } = await api(base, 'GET /brands/:brandId/tickets', { token, params });
  const { hud_secret } = await api(base, 'GET /brands/:brandId/hud-secret', { token, params });
  const hud = await Device.pair(
    base,
    'payment-hud',
    pairingCodeIn((await api(base, 'POST /wallet/hud-script', cast)).script),
    cast.uuid,
  );
  const pairBox = async (kind: 'delivery_box' | 'refund_box' | 'store_avatar'): Promise<Device> => {
    const { code } = await api(base, 'POST /brands/:brandId/pairing-codes', {
      token,
      params,
      body: { kind },
    });
    return Device.pair(base, kind.replace('_box', '-box'), code, cast.uuid);
  };
  return {
    dice: stage.dice,
    callers: { owner: token, customer, others: others.map((other) => other.token) },
    known: {
      brandId,
      ids: { ticket: [...own, ...own, ...own, ...tickets.map(({ id }) => id)] },
      uuids: [uuid, randomUUID(), cast.uuid, ...others.map((other) => other.uuid)],
      names: [...SAMPLE_STAFF.map(({ name }) => name), 'Sample Stranger'],
    },
    image: await sharp({ create: { width: LIMITS.logoWidth, height: 8, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
    hudSecret: hud_secret,
    devices: {
      kiosk: cast.kiosk,
      terminal: cast.terminal,
      relay: await cast.pair('relay'),
      'payment-hud': hud,
      'delivery-box': await pairBox('delivery_box'),
      'refund-box': await pairBox('refund_box'),
      store_avatar: await pairBox('store_avatar'),
    },
  };
}

/** Sends seeded bad requests to a desk on each engine, under a heap of 512 MB. None may get a 5xx. */
export function badRequests(stage: Stage): Promise<void> {
  const total = stage.isShort ? 1000 : 15_000;
  return stage.onEachEngine(async (engine, settings) => {
    const desk = await DeskProcess.create(stage, settings);
    await populate(desk);
    const rehearsals = await rehearse(desk, () => !stage.isShort || stage.dice.percent(10));
    await desk.start();
    const cast = await assemble(desk.url);
    const relay = runRelay(await cast.pair('relay'), () => desk.url);
    stage.defer(relay.stop);
    const source = await gather(stage, desk.url, cast);
    const statuses: Record<number, number> = {};
    const [tried, served] = [new Set<string>(), new Set<string>()];
    const faults = new Map<string, { bad: BadRequest; id?: string }>();

    async function fire(count: number, next: () => BadRequest): Promise<void> {
      const worker = async (): Promise<void> => {
        while (count-- > 0) {
          const bad = next();
          const { status, id } = await statusOf(desk.url, bad);
          statuses[status] = (statuses[status] ?? 0) + 1;
          tried.add(bad.label);
          if (status >= 200 && status < 300) served.add(bad.label);
          // A refusal of something too large may end the connection before the sender has finished, or heard it.
          const isHuge =
            (bad.body?.length ?? 0) + bad.path.length + JSON.stringify(bad.headers).length > 16_000;
          if (status >= 500 || (status === 0 && !isHuge)) faults.set(bad.label, { bad, id });
        }
      };
      await Promise.all(Array.from({ length: AT_ONCE }, worker));
    }

    const start = performance.now();
    const last = ROUTES.filter(([key]) => UNDERMINING.test(key));
    const first = ROUTES.filter((route) => !last.includes(route));
    const { dice } = stage;
    for (const [key, contract] of ROUTES) {
      const rehearsal = rehearsals.find((each) => each.key === key);
      // One at a time, as a wrong code or password uses up the tries of the right one.
      for (let tries = 0; rehearsal && tries < MAX_TRIES && (tries < 20 || !served.has(key)); tries++)
        await fire(1, () => badCall(source, key, contract, rehearsal));
    }
    await fire(total * 0.94, () =>
      dice.percent(IN_WORLD_PERCENT) ? badReport(source, source) : badCall(source, ...dice.pick(first)),
    );
    // If a route has taken one of these away, add it to UNDERMINING.
    await api(desk.url, 'GET /brands/:brandId/customer-tickets', {
      token: source.callers.customer,
      params: { brandId: cast.brandId },
    });
    await api(desk.url, 'GET /brands/:brandId/hud-secret', { ...cast, params: { brandId: cast.brandId } });
    await cast.kiosk.call(desk.url, 'report');
    await relay.stop();
    // The sessions go last of all, as the others need one.
    const endsSessions = ([key]: [string, Contract]): boolean => /logout|DELETE \/account/.test(key);
    await fire(total * 0.05, () =>
      badCall(source, ...dice.pick(last.filter((route) => !endsSessions(route)))),
    );
    await fire(total * 0.01, () => badCall(source, ...dice.pick(last.filter(endsSessions))));

    console.log(
      `${engine}: ${Object.values(statuses).reduce((sum, count) => sum + count)} requests in ${secondsSince(start)}, with a peak of ${desk.memoryMb('VmHWM')} MB resident.`,
    );
    console.log(
      `  ${tried.size} routes and actions tried, and ${served.size} of them reached to the end at least once.`,
    );
    console.log(
      `  ${Object.entries(statuses)
        .map(([status, count]) => `${status === '0' ? 'cut off' : status}: ${count}`)
        .join(', ')}`,
    );
    const missed = [...new Set([...ROUTES.map(([key]) => key), ...tried])].filter(
      (label) => !served.has(label),
    );
    if (!stage.isShort) console.log(`  Not reached: ${missed.join(', ')}`);
    for (const [label, { bad, id }] of faults) {
      const { err } = desk.log.find(({ reqId }) => id && reqId === id) ?? {};
      console.error(
        label,
        bad.path.slice(0, 300),
        bad.body?.toString().slice(0, 300),
        JSON.stringify(err)?.slice(0, 900),
      );
    }
    assert.deepEqual([...faults.keys()], []);
    const percent = (100 * served.size) / (served.size + missed.length);
    assert(
      stage.isShort || percent >= MIN_REACHED_PERCENT,
      `Only ${percent.toFixed(1)}% of the handlers were reached`,
    );
    await requireHealthy(desk);
  });
}
