import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { stockBoxByHand } from '#server/commerce/redelivery/testing/factories.ts';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { pairByHand } from '#server/grid/devices/testing/device.ts';
import { holdRestoredDesk } from '#server/platform/withdrawals/restore-hold.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeOperator } from '#server/testing/factories.ts';

const t = useDesk();

test("a restored desk gives no order to a delivery box or a store's avatar until it is confirmed", async () => {
  const [operator, brand] = [await makeOperator(t), await makeBrand(t)];
  const [box, ticket] = [await stockBoxByHand(t, brand), await makeTicket(t, brand)];
  const { code } = await ok(brand.owner.post(`${brand.path}/pairing-codes`, { kind: 'store_avatar' }));
  const avatar = await pairByHand(t, 'store_avatar', code);
  const self = ['self', 'Sample Support', 1, ''];
  const purchase_id = (await makeSale(brand, ticket.customer)).id;
  await ok(brand.owner.post(`${ticket.path}/redeliveries`, { purchase_id, send_now: true }));
  await holdRestoredDesk(t.desk, t.clock.now().toISOString());

  async function orders(...heard: (string | number)[][]) {
    const { lines } = await avatar.call('report', [self, ...heard]);
    return [...(await box.report()), ...lines.slice(1)].map(([name]) => name);
  }
  const now = Math.floor(t.clock.now().getTime() / 1000);
  expect(
    await orders(['heard', randomUUID(), now, 'im', randomUUID(), 'Sample Visitor', '', 'Hello']),
  ).toEqual([]);
  await ok(operator.post('/api/operator/confirm-restore'));
  expect(await orders()).toEqual(['give', 'im']);
});
