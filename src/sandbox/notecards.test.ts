import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '#contracts/platform/time.ts';
import { makeReply, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer } from '#server/testing/factories.ts';
import { notecard, type InventoryItem } from './grid/items.ts';
import { OPENSIMULATOR, SECOND_LIFE, type Platform } from './grid/platforms.ts';
import { INTEGERS } from './grid/vocabulary.ts';
import { attachGrid, imsOf } from './testing/grid.ts';

const t = useDesk({ perTest: true });

async function openShop(cards: Record<string, InventoryItem>, platform?: Platform) {
  const w = await attachGrid(t, { platform });
  const brand = await makeBrand(t);
  const kiosk = await w.rezKiosk(brand);
  for (const [name, card] of Object.entries(cards)) kiosk.setItem(name, card);
  const path = `${brand.path}/inworld-notifications`;
  return {
    w,
    brand,
    kiosk,
    retrieve: async () => (await brand.owner.post(`${path}/retrieve-notecards`)).body,
    setSwitches: (flags: object) => ok(brand.owner.put(`${path}/settings`, flags)),
    textOf: async (type: string) =>
      (await brand.owner.get(`${path}/templates`)).body.templates.find(
        ({ template_type }: any) => template_type === type,
      ).notecard_template,
    /** A customer, and a way to reply to their ticket. */
    customer: async () => {
      const customer = await makeCustomer(t, brand);
      const avatar = w.avatar(customer);
      const { path: ticketPath } = await makeTicket(t, brand, { customer });
      const cardsGiven = () =>
        avatar.inbox.filter(({ kind }) => kind === 'inventory').map(({ text }) => text);
      return { avatar, cardsGiven, reply: () => makeReply(brand.owner, ticketPath) };
    },
  };
}

const LONG = [
  '',
  'Danke, 100% | [TICKET_ID] 🧵',
  '',
  '語'.repeat(341),
  ...Array(120).fill('A line.'),
  '',
].join('\n');

test.each([SECOND_LIFE, OPENSIMULATOR])(
  'on $shard, a long notecard arrives whole through lost replies',
  async (platform) => {
    const { w, brand, kiosk, retrieve, textOf } = await openShop({ new_reply: notecard(LONG) }, platform);
    let replies = 0;
    w.grid.dropsReply = ({ url }) => url.endsWith('/notecard') && ++replies % 3 === 0;
    await w.runFor(5 * SECOND);
    expect((await retrieve()).errors).toEqual([
      { notecard_name: 'new_reply', message: expect.stringContaining('still reading') },
    ]);
    const visitor = w.grid.addAvatar('Visitor');
    kiosk.touch(visitor);
    expect(await w.runUntil(() => visitor.inbox.length > 0)).toBeLessThan(2 * SECOND);
    kiosk.scripts[0]!.reset();
    await w.runFor(MINUTE);
    const done = async () => (await brand.owner.get(`${brand.path}/setup`)).body.done;
    expect(await done()).toMatchObject({ notecards_named: true, notecards_retrieved: false });
    expect(await retrieve()).toMatchObject({ message: 'Retrieved 1 notecard.', errors: [] });
    expect(await textOf('new_reply')).toBe(LONG);
    expect((await done()).notecards_retrieved).toBe(true);
  },
);

test('each notecard that gives no text gets its own error, and the others are imported', async () => {
  const { w, retrieve, textOf } = await openShop({
    'Read | me': notecard('Hello'),
    new_reply: notecard(),
    status_change: notecard('Visit us', { embeds: true }),
    subscription_suspended: { ...notecard('Lost'), lines: undefined },
    team_invitation: notecard('Welcome', { permissions: INTEGERS.PERM_COPY }),
    team_member_promoted: notecard('Well done'),
  });
  await w.runFor(2 * MINUTE);
  const { retrieved, errors } = await retrieve();
  expect(Object.fromEntries(errors.map((error: any) => [error.notecard_name, error.message]))).toEqual({
    'Read | me': expect.stringContaining('Rename it'),
    new_reply: expect.stringContaining('never been saved'),
    status_change: expect.stringContaining('another item in it'),
    subscription_suspended: expect.stringContaining('could not read'),
    team_invitation: expect.stringContaining('permission'),
  });
  expect(retrieved).toEqual(['team_member_promoted']);
  expect([await textOf('team_member_promoted'), await textOf('status_change')]).toEqual(['Well done', null]);
});

test('a notecard is read again only once it has changed, and not from a kiosk that is gone', async () => {
  const { w, kiosk, retrieve, textOf } = await openShop({ new_reply: notecard(LONG) });
  await w.runFor(5 * SECOND);
  kiosk.setItem('new_reply', notecard('Second'));
  await w.runFor(5 * SECOND);
  await retrieve();
  expect(await textOf('new_reply')).toBe('Second');
  w.calls.length = 0;
  await w.runFor(90 * SECOND);
  expect(w.calls.filter(({ url }) => url.endsWith('/notecard'))).toEqual([]);
  kiosk.setItem('new_reply');
  await w.runFor(5 * SECOND);
  expect((await retrieve()).message).toBe('There are no notecards in your kiosks.');
  kiosk.suspend();
  await w.runFor(4 * MINUTE);
  expect((await retrieve()).code).toBe('no_kiosk');
});

test('two kiosks give one notecard for two quick replies, though their answers get lost', async () => {
  const card = notecard('Visit us', { embeds: true });
  const { w, brand, customer } = await openShop({ new_reply: card });
  (await w.rezKiosk(brand)).setItem('new_reply', card);
  await w.runFor(5 * SECOND);
  const customers = [await customer(), await customer(), await customer()];
  for (const { reply } of [...customers, ...customers]) await reply();
  let replies = 0;
  w.grid.dropsReply = ({ url }) => url.endsWith('/report') && ++replies % 2 === 0;
  await w.runFor(5 * MINUTE);
  for (const { cardsGiven } of customers) expect(cardsGiven()).toEqual(['new_reply']);
});

test('a kiosk that is touched all the time still gives notecards', async () => {
  const { w, kiosk, customer } = await openShop({ new_reply: notecard('Thanks') });
  await w.runFor(5 * SECOND);
  const { avatar, reply, cardsGiven } = await customer();
  await reply();
  for (let round = 0; round < 4; round++) {
    kiosk.touch(avatar);
    await w.runFor(20 * SECOND);
  }
  expect(cardsGiven()).toEqual(['new_reply']);
});

test.each([
  { inworld_notecard_enabled: false, ims: 1, cards: 0 },
  { inworld_im_enabled: false, ims: 0, cards: 1 },
  { inworld_notifications_enabled: false, ims: 0, cards: 0 },
])('the switches are obeyed: %o', async ({ ims, cards, ...flags }) => {
  const { w, customer, setSwitches } = await openShop({ new_reply: notecard('Thanks') });
  await w.runFor(5 * SECOND);
  const { avatar, reply, cardsGiven } = await customer();
  await setSwitches(flags);
  await reply();
  await w.runFor(70 * SECOND);
  expect([imsOf(avatar).length, cardsGiven().length]).toEqual([ims, cards]);
});
