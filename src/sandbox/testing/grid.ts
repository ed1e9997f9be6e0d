import { eq } from 'drizzle-orm';
import type { InjectOptions } from 'fastify';
import { expect, onTestFinished } from 'vitest';
import { later, MINUTE } from '#contracts/platform/time.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { createPairingCode } from '#server/grid/devices/pairing.ts';
import type { ScriptSetup } from '#server/grid/devices/scripts.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import { Grid, type GridAvatar, type HttpCall } from '../grid/grid.ts';
import type { Placement } from '../grid/object.ts';
import type { Platform } from '../grid/platforms.ts';
import { rezDevice } from '../rez-device.ts';

/**
 * Puts a grid with a paired relay beside a test's desk, on the desk's clock. Time moves only through the
 * functions that it returns. The test fails if a script crashes or runs into a throttle.
 */
export async function attachGrid(
  t: TestDesk,
  { platform, scripts }: { platform?: Platform; scripts?: Record<string, string> } = {},
) {
  const faults: string[] = [];
  const calls: HttpCall[] = [];
  /** Clear `app` to take the server down, or set another to restart it. */
  const server: { app: TestDesk['app'] | undefined } = { app: t.app };
  const grid = new Grid({
    clock: t.clock,
    platform,
    onFault: (fault) => faults.push(fault),
    network: (call) =>
      t.clock.track(async () => {
        calls.push(call);
        if (!server.app) throw new Error('Connection refused');
        const { url, method, headers, body } = call;
        const response = await server.app.inject({ url, method, headers, body } as InjectOptions);
        return {
          status: response.statusCode,
          type: String(response.headers['content-type']),
          body: response.body,
        };
      }),
  });
  onTestFinished(async () => {
    for (const object of grid.objects) grid.remove(object);
    await t.clock.settle();
    expect(faults).toEqual([]);
  });

  /** Runs the grid until `isDone`, and returns how long that took on the clock. */
  async function runUntil(isDone: () => unknown, limit = 2 * MINUTE) {
    const start = t.clock.now();
    const end = later(start, limit);
    await t.clock.settle();
    while (!(await isDone())) {
      if (t.clock.now() >= end)
        throw new Error(`Still not so after ${limit} ms: ${String(isDone)} ${faults.join()}`);
      await t.clock.step(end);
    }
    return t.clock.now().getTime() - start.getTime();
  }

  async function runFor(ms: number) {
    const end = later(t.clock.now(), ms);
    await runUntil(() => t.clock.now() >= end, ms);
  }

  /** Runs the grid while a call waits for it, as a look-up does. */
  async function during<T>(call: () => Promise<T>) {
    let done = false;
    const result = t.clock.track(call).finally(() => (done = true));
    return (await Promise.all([result, runUntil(() => done)]))[0];
  }

  /** Rezzes an object, and waits until it is working or has said why not. */
  async function rez(setup: ScriptSetup, placement: Omit<Placement, 'name'>) {
    const object = await rezDevice(
      t.desk,
      grid,
      setup,
      placement,
      scripts && (async (file) => scripts[file]!),
    );
    await runUntil(() => object.hoverText !== '');
    return object;
  }

  const operator = grid.addAvatar('Sample Operator');
  const rezRelay = async (region?: string) =>
    rez({ kind: 'relay', code: await createPairingCode(t.desk, 'relay') }, { owner: operator.uuid, region });

  /** The grid's side of an avatar from the factories. */
  const avatar = ({ uuid, name }: { uuid: string; name: string }) =>
    grid.avatars.get(uuid) ?? grid.addAvatar(name, uuid);

  return {
    grid,
    server,
    calls,
    operator,
    relay: await rezRelay(),
    avatar,
    rez,
    rezRelay,
    runUntil,
    runFor,
    during,
    async rezKiosk(brand: { id: number; owner: { uuid: string; name: string } }) {
      const [row] = await t.db.select().from(brands).where(eq(brands.id, brand.id));
      return rez(
        { kind: 'kiosk', code: row!.hud_secret, brandId: brand.id },
        { owner: avatar(brand.owner).uuid },
      );
    },
    rezTerminal: async () =>
      rez({ kind: 'terminal', code: await createPairingCode(t.desk, 'terminal') }, { owner: operator.uuid }),
    /** Runs the grid until another message reaches the avatar, and returns the first such. */
    async nextMessage({ inbox }: GridAvatar) {
      const seen = inbox.length;
      await runUntil(() => inbox.length > seen);
      return inbox[seen]!;
    },
  };
}
export type TestGrid = Awaited<ReturnType<typeof attachGrid>>;

export const imsOf = ({ inbox }: GridAvatar) =>
  inbox.filter(({ kind }) => kind === 'im').map(({ text }) => text);
