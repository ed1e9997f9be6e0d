import { expect, test } from 'vitest';
import { LANGUAGES, PSEUDO } from '#contracts/platform/languages.ts';
import { MINUTE, SECOND } from '#contracts/platform/time.ts';
import { allowSelfService } from '#server/commerce/redelivery/testing/factories.ts';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { say } from '#server/platform/languages/say.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer } from '#server/testing/factories.ts';
import { boxCode } from '#server/commerce/boxes/testing/factories.ts';
import { box as boxed } from './grid/items.ts';
import { OPENSIMULATOR } from './grid/platforms.ts';
import { attachGrid } from './testing/grid.ts';

const t = useDesk({ perTest: true });

test('the kiosk speaks to each of a crowd in the language of their viewer, under the longest name', async () => {
  const w = await attachGrid(t, { platform: OPENSIMULATOR });
  const brand = await makeBrand(t, '店'.repeat(100));
  await ok(brand.owner.put(`${brand.path}/look`, { sign_language: 'ru' }));
  const kiosk = await w.rezKiosk(brand);
  const viewers = ['ru', 'ru', 'ru', 'ru', ...LANGUAGES, 'pt-br', 'nl', ''];
  const crowd = viewers.map((language, n) => Object.assign(w.grid.addAvatar(`Visitor ${n}`), { language }));
  const spoken = (viewer: string) => LANGUAGES.find((language) => viewer.startsWith(language)) ?? 'en';
  for (const avatar of crowd) kiosk.touch(avatar);
  await w.runFor(MINUTE);
  for (const { inbox, language } of crowd)
    expect(inbox).toMatchObject([
      {
        text: expect.stringContaining(say(spoken(language), 'object.link')),
        url: expect.stringMatching(/brandId=\d+$/),
      },
      { text: expect.stringContaining(say(spoken(language), 'object.open')) },
    ]);
  expect(kiosk.hoverText).toContain(say('ru', 'object.sign'));

  w.server.app = undefined;
  for (const avatar of crowd) kiosk.touch(avatar);
  await w.runFor(MINUTE);
  for (const { inbox, language } of crowd)
    expect(inbox.at(-1)!.text).toBe(say(spoken(language), 'object.sorry'));
});

test('in the pseudo-language, nothing that reaches a customer in-world has a word of English', async () => {
  const w = await attachGrid(t);
  const brand = await makeBrand(t, '店');
  const { owner, path } = brand;
  const kiosk = await w.rezKiosk(brand);
  const customer = await makeCustomer(t, brand);
  const avatar = Object.assign(w.avatar(customer), { language: PSEUDO });
  const { name, script } = await ok(owner.get(`${path}/customer-hud-script`));
  const hud = w.grid.rez({ name, owner: avatar.uuid });
  hud.saveScript(name, script);
  const box = await w.rez(
    { kind: 'delivery-box', code: await boxCode(brand, 'delivery-box') },
    { owner: w.avatar(owner).uuid },
  );
  box.setItem('ドレス', boxed());
  await allowSelfService(brand);
  const ticket = await makeTicket(t, brand, { customer });
  const sale = await makeSale(brand, customer, { product_name: 'ドレス' });
  const touchHud = async () => (hud.touch(avatar), w.runFor(SECOND), hud.touch(avatar));

  const steps: [string, () => unknown][] = [
    ['kiosk', () => kiosk.touch(avatar)],
    ['HUD', touchHud],
    ['fresh link', () => ok(t.client().post(`${path}/request-link`, { avatar: customer.uuid }))],
    [
      'opened by the team',
      () =>
        ok(owner.post(`${path}/tickets`, { customer_uuid: customer.uuid, subject: '件名', body: '内容' })),
    ],
    ['reply', () => ok(owner.post(`${ticket.path}/replies`, { message: '回答' }))],
    ['redelivery', () => ok(customer.post(`${path}/customer-purchases/${sale.id}/redeliver`))],
    [
      'store credit',
      () =>
        ok(
          owner.post(`${ticket.path}/refunds`, {
            purchase_id: sale.id,
            amount_l: 1,
            method: 'store_credit',
            approve: true,
          }),
        ),
    ],
    [
      'refund',
      () =>
        ok(
          owner.post(`${ticket.path}/refunds`, {
            purchase_id: sale.id,
            amount_l: 2,
            method: 'by_hand',
            approve: true,
          }),
        ),
    ],
    ['status', () => ok(owner.patch(`${ticket.path}/quick-update`, { status: 'resolved' }))],
    ...[2, 3, 4].map((n): [string, () => unknown] => [`HUD, time ${n}`, touchHud]),
    ['HUD, desk down', () => ((w.server.app = undefined), touchHud())],
    ['kiosk, desk down', () => kiosk.touch(avatar)],
  ];
  for (const [step, act] of steps) {
    avatar.inbox.length = 0;
    await act();
    await w.runFor(MINUTE);
    const heard = avatar.inbox
      .filter(({ kind }) => ['im', 'chat', 'url'].includes(kind))
      .map(({ text }) => text);
    const ours = heard
      .join(' ')
      .replace(/http\S+|L\$/g, '')
      .replace(owner.name, '');
    expect(ours, step).toMatch(/^[^a-z]+$/i);
  }
  expect(hud.hoverText).toBe(say(PSEUDO, 'object.sign'));
});
