import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '#contracts/platform/time.ts';
import { askForReplay } from '#server/billing/wallet/terminals.ts';
import { BILLING_ON, personalBalance } from '#server/billing/wallet/testing/factories.ts';
import { lookUpAvatar } from '#server/grid/avatars/look-up.ts';
import { createPairingCode } from '#server/grid/devices/pairing.ts';
import { revokeDevicesOfFormerOperator } from '#server/grid/devices/revoke.ts';
import { devices, type DeviceRow } from '#server/grid/devices/schema.ts';
import { handOutScript } from '#server/grid/devices/scripts.ts';
import { budgetLeft, spendBudget } from '#server/grid/outbox/budget.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand } from '#server/testing/factories.ts';
import type { WorldObject } from './grid/object.ts';
import { OPENSIMULATOR, SECOND_LIFE } from './grid/platforms.ts';
import { weightedWindows } from './grid/throttles.ts';
import { attachGrid, imsOf, type TestGrid } from './testing/grid.ts';
import RELEASED from './testing/scripts-0.1.0.json' with { type: 'json' };

const t = useDesk({ perTest: true, env: BILLING_ON });

const VERSIONS = [{ version: 'today' }, { version: '0.1.0', scripts: RELEASED }];
const prim = (w: TestGrid) => w.grid.rez({ name: 'Object', owner: w.operator.uuid });

async function pasteNewScript(terminal: WorldObject) {
  const code = await createPairingCode(t.desk, 'terminal');
  terminal.saveScript(
    terminal.scripts[0]!.name,
    (await handOutScript(t.desk, { kind: 'terminal', code })).script,
  );
}

test.each([SECOND_LIFE, OPENSIMULATOR])(
  'the scripts of 0.1.0 still do their jobs on $shard',
  async (platform) => {
    t.desk.config.paymentShard = platform.shard.toLowerCase();
    const w = await attachGrid(t, { platform, scripts: RELEASED });
    const brand = await makeBrand(t);
    const [kiosk, terminal, shopper] = [
      await w.rezKiosk(brand),
      await w.rezTerminal(),
      w.grid.addAvatar('Sample Shopper'),
    ];
    expect((await w.during(() => lookUpAvatar(t.desk, shopper.name))).result).toBe('found');

    kiosk.touch(shopper);
    const code = new URL((await w.nextMessage(shopper)).url!).searchParams.get('code');
    const { token } = await ok(t.client().get(`/api/customer-token-by-code?code=${code}`));
    const { ticket } = await ok(
      t.client(token).post(`${brand.path}/customer-tickets`, { subject: 'Hello', description: 'Help' }),
    );
    await ok(brand.owner.post(`${brand.path}/tickets/${ticket.id}/replies`, { message: 'On its way' }));
    await w.runUntil(() => imsOf(shopper).some((text) => text.includes('On its way')));

    terminal.pay(shopper, 70);
    await w.runUntil(async () => (await personalBalance(t, shopper)) === 70);
    expect(terminal.payAmounts).toEqual([10, 100, 500, 1000]);
    const hudCode = await createPairingCode(t.desk, 'payment-hud', shopper.uuid);
    expect(
      (await w.rez({ kind: 'payment-hud', code: hudCode }, { owner: shopper.uuid })).hoverText,
    ).toContain('L$70');
    const hud = await w.rez({ kind: 'customer-hud', code: '', brandId: brand.id }, { owner: shopper.uuid });
    hud.touch(shopper);
    await w.runUntil(() => imsOf(shopper).some((text) => text.includes('private support link')));
  },
);

describe('linking', () => {
  test.each(['linked', 'unlinked again'])(
    'a relay and a terminal that are %s keep their keys',
    async (how) => {
      const w = await attachGrid(t);
      const [terminal, payer] = [await w.rezTerminal(), w.grid.addAvatar('Sample Payer')];
      terminal.link(w.relay);
      await w.runFor(SECOND);
      if (how !== 'linked') w.relay.unlink();
      w.grid.restartRegion(terminal.region, 10 * SECOND);
      await w.runFor(MINUTE);
      for (const script of [...terminal.scripts, ...w.relay.scripts]) script.reset();
      await w.runFor(SECOND);

      await queueIm(t.desk, { to: payer.uuid, text: 'Still here' });
      terminal.pay(payer, 5);
      await w.runFor(MINUTE);
      expect([imsOf(payer), await personalBalance(t, payer), await t.db.$count(devices)]).toEqual([
        ['Still here'],
        5,
        2,
      ]);
    },
  );

  test('a terminal that is a child prim says so once, and opens when it is the root again', async () => {
    const w = await attachGrid(t);
    const terminal = await w.rezTerminal();
    prim(w).link(terminal);
    await w.runFor(5 * MINUTE);
    expect(w.operator.inbox.filter(({ text }) => text.includes('root prim'))).toHaveLength(1);
    expect(terminal.hoverText).toContain('Not taking payments');
    terminal.unlink();
    await w.runFor(5 * SECOND);
    expect([terminal.hoverText, terminal.showsPayButtons]).toEqual([
      expect.stringContaining('Pay to top up'),
      true,
    ]);
  });

  test('a terminal that is unlinked while the desk is down keeps what it has yet to report', async () => {
    const w = await attachGrid(t);
    const [terminal, payer] = [await w.rezTerminal(), w.grid.addAvatar('Sample Payer')];
    terminal.pay(payer, 1);
    await w.runFor(5 * SECOND);
    w.server.app = undefined;
    for (const amount of [10, 100]) terminal.pay(payer, amount);
    prim(w).link(terminal);
    await w.runFor(SECOND);
    terminal.unlink();
    await w.runFor(SECOND);
    terminal.scripts[0]!.reset();
    w.server.app = t.app;
    await w.runFor(2 * MINUTE);
    expect(await personalBalance(t, payer)).toBe(111);
  });
});

test.each(VERSIONS)('a revoked kiosk of $version stays revoked when it is reset', async ({ scripts }) => {
  const w = await attachGrid(t, { scripts });
  const brand = await makeBrand(t);
  const kiosk = await w.rezKiosk(brand);
  const kiosks = async () => (await ok(brand.owner.get(`${brand.path}/setup`))).kiosks;
  await ok(brand.owner.delete(`${brand.path}/kiosks/${(await kiosks())[0].id}`));
  await w.runUntil(() => kiosk.hoverText.includes('revoked'));
  // A new rez changes the object's key, so only the script can know it then.
  if (!scripts) kiosk.rezAgain();
  kiosk.scripts[0]!.reset();
  await w.runFor(MINUTE);
  // The script of 0.1.0 tries to pair again, with a secret that was retired.
  const told = expect.stringContaining(scripts ? 'HUD secret is not' : 'revoked');
  expect([await kiosks(), kiosk.hoverText]).toEqual([[], told]);
  await w.rezKiosk(brand);
  expect(await kiosks()).toHaveLength(1);
});

test("after a handover, the former operator's terminal takes and credits nothing", async () => {
  const w = await attachGrid(t);
  const [terminal, payer] = [await w.rezTerminal(), w.grid.addAvatar('Sample Payer')];
  await revokeDevicesOfFormerOperator(t.desk, randomUUID());
  terminal.pay(payer, 100);
  await w.runFor(2 * MINUTE);
  expect([await personalBalance(t, payer), terminal.showsPayButtons]).toEqual([0, false]);
});

describe.each(VERSIONS)('a terminal of $version that gets a new script', ({ scripts }) => {
  /** Takes a payment, after which the database forgets it and the terminal. */
  async function used() {
    const w = await attachGrid(t, { scripts });
    const [terminal, payer] = [await w.rezTerminal(), w.grid.addAvatar('Sample Payer')];
    terminal.pay(payer, 100);
    await w.runFor(MINUTE);
    terminal.suspend();
    await t.engine.query('truncate wallets, ledger_entries cascade');
    await t.db.delete(devices).where(eq(devices.kind, 'terminal'));
    return async () => {
      await pasteNewScript(terminal);
      terminal.rezAgain();
      await w.runFor(MINUTE);
      terminal.pay(payer, 7);
      await w.runFor(2 * MINUTE);
      return personalBalance(t, payer);
    };
  }
  const restore = () => transact(t.desk, askForReplay);

  test('from another desk credits only new payments there, even after a restore of that', async () => {
    const payAgain = await used();
    await restore();
    t.clock.jump(31 * DAY);
    t.desk.secret = 'another desk';
    expect(await payAgain()).toBe(7);
  });

  test('from its own desk, restored from before it was paired, credits what the backup lacks', async () => {
    const payAgain = await used();
    await restore();
    expect(await payAgain()).toBe(107);
  });
});

test('a long backlog stays within the IM throttle, which counts part of the previous half hour', async () => {
  const throttle = weightedWindows(2500, 30 * MINUTE);
  const relay = { owner_uuid: randomUUID(), region: 'Sample Bay' } as DeviceRow;
  t.clock.jump(30 * MINUTE - (t.clock.now().getTime() % (30 * MINUTE)));
  let [sent, dropped] = [0, 0];
  // Four senders manage two IMs a second.
  for (let elapsed = 0; elapsed < 90 * MINUTE; elapsed += 20 * SECOND) {
    await transact(t.desk, async (tx) => {
      const { all, others } = await budgetLeft(tx, relay);
      const count = Math.max(0, Math.min(40, all, others));
      await spendBudget(tx, relay, { codes: 0, others: count });
      for (let im = 0; im < count; im++, sent++) if (!throttle(t.clock.now().getTime())) dropped++;
    });
    t.clock.jump(20 * SECOND);
  }
  expect(dropped).toBe(0);
  expect(sent).toBeGreaterThan(4000);
});

test.each(VERSIONS)(
  "on OpenSimulator a touch does not wait for the poll of $version's relay",
  async ({ scripts }) => {
    const w = await attachGrid(t, { platform: OPENSIMULATOR, scripts });
    const kiosk = await w.rezKiosk(await makeBrand(t));
    for (let touch = 0; touch < 4; touch++) {
      await w.runFor(7 * SECOND);
      const shopper = w.grid.addAvatar(`Shopper${touch}`);
      kiosk.touch(shopper);
      expect(await w.runUntil(() => shopper.inbox.length > 0)).toBeLessThanOrEqual(2 * SECOND);
    }
  },
);

test('a prim gets its name from its script, unless its owner has named it', async () => {
  const w = await attachGrid(t);
  const brand = await makeBrand(t);
  await queueIm(t.desk, { to: w.operator.uuid, text: 'Hello' });
  expect((await w.nextMessage(w.operator)).from).toBe('Rezdesk Relay');
  const hud = await w.rez({ kind: 'customer-hud', code: '', brandId: brand.id }, { owner: w.operator.uuid });
  const kiosk = await w.rezKiosk(brand);
  expect([hud.name, kiosk.name]).toEqual(['Rezdesk Customer HUD', 'Rezdesk Kiosk']);
  kiosk.name = 'Help point';
  kiosk.scripts[0]!.reset();
  await w.runFor(SECOND);
  expect(kiosk.name).toBe('Help point');
});

test('lag never makes a real name not found, nor a real key for twelve seconds', async () => {
  const w = await attachGrid(t);
  const resultFor = async (question: string, lag: number) => {
    w.grid.answerMs = lag * SECOND;
    return (await w.during(() => lookUpAvatar(t.desk, question))).result;
  };
  expect(await resultFor(w.grid.addAvatar('Real One').name, 7)).toBe('found');
  expect(await resultFor(w.grid.addAvatar('Real Two').uuid, 12)).toBe('found');
  expect(await resultFor(w.grid.addAvatar('Real Three').name, 14)).toBe('relay_offline');
  expect(await resultFor('No Body', 7)).toBe('not_found');
});
