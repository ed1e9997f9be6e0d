import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '#contracts/platform/time.ts';
import { makeTarget } from '#server/app/backups/testing/target.ts';
import { writeArchive } from '#server/app/backups/write-archive.ts';
import { saveWithdrawals } from '#server/app/withdrawals/record-file.ts';
import { inScript } from '#server/commerce/boxes/pairing.ts';
import { boxCode, pairBoxByHand } from '#server/commerce/boxes/testing/factories.ts';
import { refundBoxes } from '#server/commerce/refunds/schema.ts';
import { makeClaim } from '#server/commerce/refunds/testing/factories.ts';
import { saleBody } from '#server/commerce/sales/testing/factories.ts';
import { deviceByHand, sendRaw } from '#server/grid/devices/testing/device.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand } from '#server/testing/factories.ts';
import { attachGrid } from './testing/grid.ts';

const t = useDesk({ perTest: true, env: { BILLING: 'off' } });

async function openShop() {
  const w = await attachGrid(t);
  w.grid.remove(w.relay);
  const brand = await makeBrand(t);
  const owner = w.avatar(brand.owner);
  const rezBox = async () => {
    const numbers = inScript({ max_refund_l: 100, max_daily_l: 150 });
    return w.rez(
      { kind: 'refund-box', code: await boxCode(brand, 'refund-box'), numbers },
      { owner: owner.uuid },
    );
  };
  const claim = await makeClaim(t, brand);
  const find = async ({ id }: { id: string }) => (await claim.refunds()).find((each: any) => each.id === id);
  return {
    ...claim,
    w,
    brand,
    owner,
    rezBox,
    find,
    box: await rezBox(),
    payer: w.avatar(claim.ticket.customer),
    paid: () => w.grid.bank.payments.map(({ amount }) => amount),
    reaches: (refund: { id: string }, status: string) =>
      w.runUntil(async () => (await find(refund)).status === status, 5 * MINUTE),
  };
}

test('an approved refund is paid at once, and once, through a lost order and a reset', async () => {
  const { w, box, payer, grant, reaches, find, paid } = await openShop();
  const first = await grant(60);
  expect(await reaches(first, 'paid')).toBeLessThan(5000);
  expect(payer.inbox).toEqual([{ kind: 'money', from: 'Rezdesk Refund Box', text: 'L$60' }]);
  expect((await find(first)).transaction_id).toBe(w.grid.bank.payments[0]!.id);
  expect((await t.imsTo(payer.uuid)).at(-1)).toContain('refunded L$60');

  w.grid.dropsReply = () => true;
  const second = await grant(30);
  await reaches(second, 'paying');
  w.grid.dropsReply = () => false;
  await w.runUntil(() => paid().length === 2);
  box.scripts[0]!.reset();
  await reaches(second, 'unknown');
  await w.runFor(MINUTE);
  expect(paid()).toEqual([60, 30]);
});

test('the ceilings hold, also against a desk that ignores them', async () => {
  const { w, grant, reaches, find, paid } = await openShop();
  await reaches(await grant(100), 'paid');
  const [tooLarge, tooSoon] = [await grant(101), await grant(49)];
  await reaches(tooSoon, 'paid');
  expect((await find(tooLarge)).explanation).toContain('ceiling');

  const { network } = w.grid.options;
  const orders = [101, 2, -5].map(
    (amount, at) => `pay|${tooLarge.id.slice(0, -1)}${at}|1.a.b|${w.operator.uuid}|${amount}|1900000000`,
  );
  w.grid.options.network = async () => ({ status: 200, body: `ok\nnext|99|1\n${orders.shift() ?? ''}` });
  await w.runUntil(() => orders.length === 0);
  await w.runFor(5000);
  expect(paid()).toEqual([100, 49]);
  t.clock.jump(25 * HOUR);
  const again = `ok\nnext|99|1\npay|${crypto.randomUUID()}|1.a.b|${w.operator.uuid}|70|1900000000`;
  w.grid.options.network = async () => ({ status: 200, body: again });
  await w.runFor(MINUTE);
  expect(paid()).toEqual([100, 49, 70]);
  w.grid.options.network = network;
});

test('a failure frees the amount, a throttle is waited out, and an unknown outcome is never tried again', async () => {
  const { w, brand, grant, reaches, find, paid, refunded, rezBox } = await openShop();
  const mishaps = [
    { tag: 'LINDENDOLLAR_INSUFFICIENTFUNDS' },
    { tag: 'THROTTLED' },
    undefined,
    { tag: 'SERVICE_ERROR', isPaid: true },
    {},
  ];
  w.grid.bank.mishap = () => mishaps.shift();
  const failed = await grant(100);
  await reaches(failed, 'failed');
  expect([(await find(failed)).explanation, await refunded()]).toEqual([
    "The box's owner has too few L$.",
    0,
  ]);
  expect(await reaches(await grant(100), 'paid')).toBeGreaterThanOrEqual(MINUTE - 1000);
  const [moved, silent] = [await grant(20), await grant(20)];
  for (const refund of [moved, silent]) await reaches(refund, 'unknown');
  await rezBox();
  await w.runFor(2 * MINUTE);
  expect([paid(), await refunded()]).toEqual([[100, 20], 140]);
  expect(JSON.stringify((await brand.owner.get('/api/notifications')).body)).toContain(
    'may or may not have been paid',
  );
  await ok(brand.owner.post(`${brand.path}/refunds/${moved.id}/settle`, { outcome: 'paid' }));
  await ok(brand.owner.post(`${brand.path}/refunds/${silent.id}/settle`, { outcome: 'not_paid' }));
  await t.db.update(refundBoxes).set({ heard: 0 });
  await w.runFor(MINUTE);
  expect([(await find(moved)).status, (await find(silent)).status, await refunded()]).toEqual([
    'paid',
    'failed',
    120,
  ]);
});

test('a box pays nothing without permission or without room to record it', async () => {
  const { w, box, owner, grant, reaches, paid } = await openShop();
  w.grid.bank.wary.add(owner.uuid);
  box.scripts[0]!.reset();
  const refund = await grant(50);
  await w.runFor(MINUTE);
  expect(box.hoverText).toContain('touch to allow');
  w.grid.bank.wary.clear();
  box.linksetData.set('another script', 'x'.repeat(130_600));
  box.touch(owner);
  await w.runFor(MINUTE);
  expect([paid(), box.hoverText]).toEqual([[], expect.stringContaining('full')]);
  box.linksetData.delete('another script');
  await reaches(refund, 'paid');
});

test('a refund is not offered again to a box that a rollback has made forget it, nor to another', async () => {
  const { w, box, grant, reaches, paid, rezBox } = await openShop();
  const before = new Map(box.linksetData);
  const refund = await grant(50);
  await w.runUntil(() => paid().length === 1);
  box.linksetData = before;
  w.grid.restartRegion(box.region, 1000);
  await reaches(refund, 'unknown');

  const next = await grant(40);
  await w.runUntil(() => paid().length === 2);
  w.grid.remove(box);
  await rezBox();
  t.clock.jump(16 * MINUTE);
  await t.sweep();
  await reaches(next, 'unknown');
  await w.runFor(MINUTE);
  expect(paid()).toEqual([50, 40]);
});

test('a box on another grid is given nothing', async () => {
  const box = await pairBoxByHand(t, await makeBrand(t), 'refund-box');
  expect((await box.call('report')).lines[0]![1]).toBe('wrong_grid');
});

test.each([
  ['the record beside the backups', true],
  ["the box's book", false],
])('after a restore, %s keeps a refund from being paid again', async (_, hasRecord) => {
  const { box, brand, ticket, ask, grant, reaches, paid, refunded } = await openShop();
  box.suspend();
  const [approved, requested] = [await grant(10), (await ok(ask(20))).refund];
  const path = join(t.desk.config.backups.folder, 'sample.tar');
  await saveWithdrawals(t.desk);
  await writeArchive(t.desk, path);
  box.rezAgain();
  await ok(brand.owner.post(`${brand.path}/refunds/${requested.id}/approve`));
  const lateSale = saleBody(ticket.customer, { price_l: 40 });
  const { purchase } = await ok(brand.owner.post(`${brand.path}/sales`, lateSale));
  const ofLateSale = (await ok(ask(40, { approve: true, purchase_id: purchase.id }))).refund;
  for (const refund of [approved, requested, ofLateSale, await grant(30)]) await reaches(refund, 'paid');
  if (hasRecord) await saveWithdrawals(t.desk);

  const target = await makeTarget({ BILLING: 'off' });
  await target.restore(path);
  const restored = await target.start();
  const owner = restored.client(brand.owner.token);
  if (!hasRecord) {
    await ok(owner.post(`${brand.path}/refunds/${approved.id}/approve`));
    const afresh = (await ok(ask(30, { approve: true }, owner))).refund;
    expect(afresh.explanation).toContain('every refund box');
    // The restored desk has a clock of its own, so the book is read out to it by hand.
    const [, id, key] = box.linksetData.get('rezdesk.pairing.refund-box')!.split('|');
    const book = [0, 1, 2, 3].map((at) => [
      'refund',
      ...box.linksetData.get(`rezdesk.refund.${at}`)!.split('|'),
    ]);
    const report = async (first: number) => {
      const request = deviceByHand(restored, id!, key!).sign('report', [
        ['box', crypto.randomUUID(), 'ready', 100, 150, 50, 0],
        ['book', 0, first, 4],
        ...book.slice(first),
      ]);
      return (
        await sendRaw(restored, {
          ...request,
          headers: { ...request.headers, 'x-secondlife-shard': 'Production' },
        })
      ).body;
    };
    expect([await report(4), await report(0)]).toEqual(['ok\nnext|0|0', 'ok\nnext|4|10']);
    expect((await ok(owner.get(`${brand.path}/refunds?show=requested`))).refunds).toMatchObject([
      { id: afresh.id },
    ]);
  }
  expect(await refunded(owner)).toBe(60);
  expect((await ok(owner.post(`${brand.path}/sales`, lateSale))).purchase.refunded_l).toBe(40);
  expect(paid().sort((a, b) => a - b)).toEqual([10, 20, 30, 40]);
});
