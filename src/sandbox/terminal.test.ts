import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '#contracts/platform/time.ts';
import { buildApp } from '#server/app/build-app.ts';
import { auditLedger } from '#server/billing/wallet/audit.ts';
import { readSalesTerms, saveSalesTerms } from '#server/billing/wallet/sales-terms.ts';
import { ledgerEntries } from '#server/billing/wallet/schema.ts';
import { askForReplay } from '#server/billing/wallet/terminals.ts';
import { BILLING_ON, personalBalance, topUp } from '#server/billing/wallet/testing/factories.ts';
import { createPairingCode } from '#server/grid/devices/pairing.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { handOutScript } from '#server/grid/devices/scripts.ts';
import { pairByHand, pairRelayByHand, sendRaw } from '#server/grid/devices/testing/device.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeUser } from '#server/testing/factories.ts';
import { OPENSIMULATOR, SECOND_LIFE, type Platform } from './grid/platforms.ts';
import { attachGrid } from './testing/grid.ts';

const t = useDesk({ perTest: true, env: BILLING_ON });

async function scene(platform?: Platform) {
  const w = await attachGrid(t, { platform });
  w.grid.remove(w.relay);
  const terminal = await w.rezTerminal();
  const payer = w.grid.addAvatar('Sample Payer');
  const reports = () => w.calls.filter(({ body }) => body.includes('paid|')).length;
  /** Lets the terminal do all that it will, and checks what that came to. */
  async function expectCredited(balance: number, payments: number) {
    await w.runFor(3 * MINUTE);
    expect(await personalBalance(t, payer)).toBe(balance);
    expect(await t.db.$count(ledgerEntries)).toBe(payments);
    expect(await auditLedger(t.desk)).toEqual([]);
  }
  return { ...w, terminal, payer, reports, expectCredited };
}

describe('a payment is credited exactly once', () => {
  test('to a payer with no account, who gets a receipt', async () => {
    const { terminal, payer, expectCredited } = await scene();
    expect(terminal.showsPayButtons).toBe(true);
    terminal.pay(payer, 250);
    terminal.pay(payer, 250);
    await expectCredited(500, 2);
    expect(payer.inbox.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Receipt [\da-f]{8}: L\$250 received\. Thank you\.$/),
      expect.stringContaining('L$250 received'),
      'L$250 was added to your Rezdesk balance, which is now L$250.',
      'L$250 was added to your Rezdesk balance, which is now L$500.',
    ]);
  });

  test('when its report is repeated, word for word or anew', async () => {
    const w = await scene();
    w.terminal.pay(w.payer, 100);
    await w.runUntil(() => w.payer.inbox.length === 2);
    const { body, headers } = w.calls.findLast((call) => call.body.includes('paid|'))!;
    expect((await sendRaw(t, { action: 'report', body, headers })).lines[0]![1]).toBe('replayed');
    await transact(t.desk, askForReplay);
    await w.expectCredited(100, 1);
    expect(w.reports()).toBe(2);
    expect(w.payer.inbox).toHaveLength(2);
  });

  test('when the answer is lost', async () => {
    const w = await scene();
    w.grid.dropsReply = () => w.reports() <= 3;
    w.terminal.pay(w.payer, 100);
    await w.expectCredited(100, 1);
    expect(w.reports()).toBe(4);
  });

  test.each([
    ['before it is reported', 0],
    ['before the answer arrives', 1],
  ])('when the script is reset %s', async (_, reported) => {
    const w = await scene();
    w.grid.dropsReply = () => w.reports() <= reported;
    w.terminal.pay(w.payer, 100);
    await w.runUntil(() => w.payer.inbox.length > 0 && w.reports() === reported);
    w.terminal.scripts[0]!.reset();
    await w.expectCredited(100, 1);
    expect(w.reports()).toBe(reported + 1);
  });

  test('when the server is down for an hour, during which the terminal hides its buttons', async () => {
    const w = await scene();
    w.server.app = undefined;
    w.terminal.pay(w.payer, 100);
    await w.runFor(MINUTE);
    expect(w.terminal.showsPayButtons).toBe(false);
    for (let i = 0; i < 20; i++) w.terminal.pay(w.payer, 5);
    w.grid.restartRegion(w.terminal.region, 0);
    await w.runFor(HOUR);
    expect(w.payer.inbox.at(-1)!.text).toContain('will be credited once Rezdesk can be reached');
    expect(await personalBalance(t, w.payer)).toBe(0);
    w.server.app = t.app;
    await w.expectCredited(200, 21);
    expect(w.terminal.showsPayButtons).toBe(true);
  });

  test('when the server is restored from a backup that lacks it', async () => {
    const w = await scene();
    const tables = ['wallets', 'ledger_entries', 'ledger_postings', 'terminal_marks'];
    w.terminal.pay(w.payer, 1000);
    await w.expectCredited(1000, 1);
    const backup = [];
    for (const table of tables) backup.push((await t.engine.query(`select * from ${table}`)).rows);
    for (let i = 0; i < 12; i++) w.terminal.pay(w.payer, 10);
    await w.expectCredited(1120, 13);

    await t.engine.query(`truncate ${tables.join()} cascade`);
    for (const [index, table] of tables.entries()) {
      const rows = `jsonb_populate_recordset(null::${table}, $1::text::jsonb)`;
      await t.engine.query(`insert into ${table} select * from ${rows}`, [JSON.stringify(backup[index])]);
    }
    expect(await personalBalance(t, w.payer)).toBe(1000);
    w.terminal.pay(w.payer, 3);
    await w.expectCredited(1123, 14);
  });

  test("when a region rollback takes the terminal's count back", async () => {
    const w = await scene();
    const earlier = new Map(w.terminal.linksetData);
    for (let i = 0; i < 12; i++) w.terminal.pay(w.payer, 1);
    await w.expectCredited(12, 12);
    w.terminal.linksetData.clear();
    for (const [name, value] of earlier) w.terminal.linksetData.set(name, value);
    w.terminal.scripts[0]!.reset();
    for (let i = 0; i < 14; i++) w.terminal.pay(w.payer, 100);
    await w.expectCredited(1412, 26);
  });

  test('when it was made while the key was revoked, once a new script is pasted', async () => {
    const w = await scene();
    await t.db.update(devices).set({ revoked_at: t.clock.now() });
    w.terminal.pay(w.payer, 100);
    await w.expectCredited(0, 0);
    expect(w.terminal.showsPayButtons).toBe(false);

    w.terminal.giveTo(w.grid.addAvatar('Sample Stranger').uuid);
    w.terminal.pay(w.payer, 7);
    await w.runFor(MINUTE);
    w.terminal.giveTo(w.operator.uuid);
    const code = await createPairingCode(t.desk, 'terminal');
    const { name, script } = await handOutScript(t.desk, { kind: 'terminal', code });
    w.terminal.saveScript(name, script);
    await w.expectCredited(100, 1);
    expect(w.operator.inbox.at(-1)!.text).toContain('went to another owner');
  });

  test('and the terminal keeps only the latest 600', async () => {
    const w = await scene();
    const stored = (number: number) => `rezdesk.paid.${number}`;
    await w.runFor(MINUTE);
    for (let i = 0; i < 600; i++)
      w.terminal.linksetData.set(stored(i), [randomUUID(), w.payer.uuid, 1, w.operator.uuid].join('|'));
    w.terminal.linksetData.set('rezdesk.book', '0|600');
    await t.engine.query('update terminal_marks set heard = 600');
    w.terminal.scripts[0]!.reset();
    w.terminal.pay(w.payer, 9);
    await w.expectCredited(9, 1);
    expect([0, 1, 600].map((number) => w.terminal.linksetData.has(stored(number)))).toEqual([
      false,
      true,
      true,
    ]);
  });
});

describe('nothing is credited', () => {
  test('from the beta grid', async () => {
    const w = await scene({ ...SECOND_LIFE, shard: 'Testing' });
    expect(w.terminal.hoverText).toContain("does not take this grid's L$");
    expect(w.terminal.showsPayButtons).toBe(false);
    w.terminal.pay(w.payer, 100);
    w.terminal.scripts[0]!.reset();
    w.terminal.pay(w.payer, 100);
    await w.expectCredited(0, 0);
    expect(w.reports()).toBeGreaterThan(0);
  });

  test('by any other object, or by a report that is malformed or not signed', async () => {
    const { owner, path } = await makeBrand(t);
    const terminal = await pairByHand(t, 'terminal', await createPairingCode(t.desk, 'terminal'));
    const others = [
      await pairRelayByHand(t),
      await pairByHand(t, 'kiosk', (await ok(owner.get(`${path}/hud-secret`))).hud_secret),
      await pairByHand(t, 'payment-hud', (await ok(owner.post('/api/wallet/hud-script'))).code, owner.uuid),
    ];
    async function report(device: typeof terminal, amount: unknown, options = {}) {
      const lines = [
        ['book', 0, 0],
        ['paid', randomUUID(), owner.uuid, String(amount), device.owner],
      ];
      const request = device.sign('report', lines, options);
      return (
        await sendRaw(t, { ...request, headers: { ...request.headers, 'x-secondlife-shard': 'Production' } })
      ).status;
    }
    for (const device of others) {
      await report(device, 100);
      expect(await report(device, 100, { device: terminal.id })).toBe(401);
    }
    for (const amount of [0, -5, 1.5, 2 ** 31, 'ten']) expect(await report(terminal, amount)).toBe(400);
    expect(await t.db.$count(ledgerEntries)).toBe(0);
    expect(await report(terminal, 100)).toBe(200);
    expect(await personalBalance(t, owner)).toBe(100);
  });
});

test('it works on another grid once the operator has named that one', async () => {
  t.desk.config.paymentShard = OPENSIMULATOR.shard;
  const { terminal, payer, expectCredited } = await scene(OPENSIMULATOR);
  terminal.pay(payer, 0);
  for (let i = 0; i < 40; i++) terminal.pay(payer, 1);
  await expectCredited(40, 40);
});

test('switching billing off closes it, and what it still takes is kept', async () => {
  const w = await scene();
  const app = await buildApp({ ...t.desk, config: { ...t.desk.config, billing: false } });
  w.server.app = app;
  w.terminal.pay(w.payer, 100);
  await w.expectCredited(100, 1);
  expect(w.terminal.showsPayButtons).toBe(false);
  await app.close();
});

test('the terminal, the HUD and the site show one PIN, and the HUD pairs once, for one avatar', async () => {
  const w = await scene();
  const user = await makeUser(t);
  const wearer = w.avatar(user);
  await topUp(t, user, 75);
  const { pin, terminal } = await ok(user.get('/api/wallet/current-pin'));
  expect(terminal).toMatchObject({ region: 'Sample Bay', online: true });
  w.terminal.touch(wearer);
  expect((await w.nextMessage(wearer)).text).toMatch(new RegExp(`^Your PIN is ${pin}\\..* L\\$75\\.$`));

  const wear = (code: string, owner = wearer) => w.rez({ kind: 'payment-hud', code }, { owner: owner.uuid });
  const newCode = async () => (await ok(user.post('/api/wallet/hud-script'))).code;
  const code = await newCode();
  expect((await wear(code, w.payer)).hoverText).toContain('made for another avatar');
  const hud = await wear(code);
  expect(hud.hoverText).toBe(`Rezdesk\nBalance L$75\nPIN ${pin}`);
  expect((await wear(code)).hoverText).toContain('wrong, used');
  hud.touch(wearer);
  expect((await w.nextMessage(wearer)).url).toBe(terminal.slurl);

  const next = await wear(await newCode());
  await w.runUntil(() => hud.hoverText.includes('revoked'));
  await ok(user.delete('/api/account'));
  await w.runUntil(() => next.hoverText.includes('revoked'));
  expect(await personalBalance(t, user)).toBe(75);
});

test("the terminal offers the operator's amounts from its next report", async () => {
  const { terminal, runFor } = await scene();
  expect(terminal.payAmounts).toEqual([10, 100, 500, 1000]);
  const terms = await readSalesTerms(t.desk);
  await transact(t.desk, (tx) => saveSalesTerms(tx, { ...terms, pay_buttons: [900, 2700] }));
  await runFor(2 * MINUTE);
  expect(terminal.payAmounts).toEqual([900, 2700]);
});
