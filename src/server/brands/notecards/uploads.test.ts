import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { pairKioskByHand } from '#server/grid/devices/testing/device.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand } from '#server/testing/factories.ts';

const t = useDesk();

async function listCard() {
  const brand = await makeBrand(t);
  const kiosk = await pairKioskByHand(t, brand);
  const asset = randomUUID();
  await kiosk.call('report', [['card', 'new_reply', asset, 1]]);
  return {
    kiosk,
    asset,
    send: (...fields: (string | number)[]) => kiosk.call('notecard', [['piece', 'new_reply', ...fields]]),
    retrieve: async () =>
      (await brand.owner.post(`${brand.path}/inworld-notifications/retrieve-notecards`)).body,
  };
}

test('a piece that is repeated, out of turn or of an older notecard is ignored', async () => {
  const { asset, send } = await listCard();
  await send(asset, 0, 'more', 'One', 'Two');
  for (const [from, line] of [
    [asset, 0],
    [asset, 3],
    [randomUUID(), 2],
  ] as const) {
    expect((await send(from, line, 'end', 'Stray')).lines.at(-1)).toEqual(['read', 'new_reply', asset, '2']);
  }
});

test('a kiosk cannot store more text than a notecard holds, nor list more than 20', async () => {
  const { kiosk, asset, send, retrieve } = await listCard();
  for (let line = 0; line < 9; line++) await send(asset, line, 'more', 'x'.repeat(8000));
  const many = Array.from({ length: 21 }, (_, index) => ['card', `Card ${index}`, asset, 1]);
  expect((await kiosk.call('report', many)).status).toBe(400);
  expect((await retrieve()).errors).toEqual([
    { notecard_name: 'new_reply', message: expect.stringContaining('too long') },
  ]);
});
