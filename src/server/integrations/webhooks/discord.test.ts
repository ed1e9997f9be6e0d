import { expect, test } from 'vitest';
import { later, SECOND } from '#contracts/platform/time.ts';
import { allowSelfService, stockBoxByHand } from '#server/commerce/redelivery/testing/factories.ts';
import { makeClaim } from '#server/commerce/refunds/testing/factories.ts';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer } from '#server/testing/factories.ts';
import { deliverNext } from './deliver.ts';
import { DELIVERED, delivered, makeWebhook } from './testing/factories.ts';
import { startReceiver } from './testing/receiver.ts';

const t = useDesk();

const inSeconds = (seconds: number) => later(t.clock.now(), seconds * SECOND).toISOString();

test("ticket text pings nobody, formats nothing, and fits Discord's limits", async () => {
  const { received } = await startReceiver();
  const brand = await makeBrand(t);
  const url = 'https://canary.discordapp.com/api/webhooks/123/sample-token?thread_id=9&other=1';
  const hook = await makeWebhook(brand, 'discord', { url });
  await makeTicket(t, brand, { subject: '@everyone **now**', body: '<@&42> [free L$](https://example.com)' });
  for (const character of ['*', '👩🏽‍🎤', '届'])
    await makeTicket(t, brand, { subject: character.repeat(200), body: character.repeat(2000) });
  await hook.expectLog(...delivered(4));

  expect(received[0]).toMatchObject({
    url: '/api/v10/webhooks/123/sample-token?wait=true&thread_id=9',
    headers: { host: 'discord.com' },
  });
  expect(received[0]!.json.embeds[0].description).toBe(
    '**@\u200beveryone \\*\\*now\\*\\***\n\\<@\u200b&42\\> \\[free L$\\](https\\://example.com)',
  );
  for (const { json } of received) {
    expect(json).toEqual({ embeds: [expect.anything()], allowed_mentions: { parse: [] } });
    const { title, description, fields, author, footer } = json.embeds[0];
    const texts = [
      title,
      description,
      author.name,
      footer.text,
      ...fields.flatMap(({ name, value }: any) => [name, value]),
    ];
    expect(description.length).toBeLessThanOrEqual(4096);
    expect(texts.join('').length).toBeLessThanOrEqual(6000);
    expect(texts.every((text) => text !== '' && text.isWellFormed())).toBe(true);
  }
});

test('it waits as long as Discord says, before a limit and after one, without counting an attempt', async () => {
  const receiver = await startReceiver();
  const brand = await makeBrand(t);
  const hook = await makeWebhook(brand, 'discord');
  receiver.answerWith(200, '{}', { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '1.5' });
  await hook.test();
  await hook.test();
  await hook.expectLog(DELIVERED, { state: 'pending', next_attempt_at: inSeconds(1.5) });

  receiver.answerWith(429, '{"retry_after": 6.457, "global": false}', { 'retry-after': '7' });
  t.clock.advance(1500);
  await hook.expectLog(DELIVERED, { attempts: 0, response_status: 429, next_attempt_at: inSeconds(6.457) });
  receiver.answerWith(200);
  t.clock.advance(6456);
  await deliverNext(t.desk, hook.id);
  expect(receiver.received).toHaveLength(2);
  t.clock.advance(1);
  await hook.expectLog(DELIVERED, { ...DELIVERED, attempts: 1 });
});

test("a global limit pauses every brand's alerts, but only Discord can declare one", async () => {
  const receiver = await startReceiver();
  const [alert, elsewhere, signed] = [
    await makeWebhook(await makeBrand(t), 'discord'),
    await makeWebhook(await makeBrand(t), 'discord'),
    await makeWebhook(await makeBrand(t), 'signed'),
  ];
  receiver.answerWith(429, '{"retry_after": 5, "global": true}', { 'retry-after': '3' });
  await signed.test();
  await signed.expectLog({ next_attempt_at: inSeconds(3) });
  await alert.test();
  await alert.expectLog({ response_status: 429, next_attempt_at: inSeconds(5) });
  await elsewhere.test();
  await elsewhere.expectLog({ response_status: null, next_attempt_at: inSeconds(5) });
  receiver.answerWith(200);
  t.clock.advance(5 * SECOND);
  for (const hook of [alert, elsewhere, signed]) await hook.expectLog(DELIVERED);
});

test('a bad request is not repeated, and a webhook that Discord no longer knows is switched off', async () => {
  const receiver = await startReceiver();
  const brand = await makeBrand(t);
  const hook = await makeWebhook(brand, 'discord');
  receiver.answerWith(400);
  await makeTicket(t, brand);
  await hook.expectLog({ state: 'failed', attempts: 1 });
  receiver.answerWith(404, '{"message": "Unknown Webhook", "code": 10015}');
  await makeTicket(t, brand);
  await hook.expectLog({}, { state: 'failed', response_status: 404 });
  expect(await hook.record()).toMatchObject({ enabled: false, off_reason: expect.stringContaining('404') });
});

test('it names itself as Discord asks, and opens a post in a forum channel', async () => {
  const receiver = await startReceiver();
  const brand = await makeBrand(t);
  const hook = await makeWebhook(brand, 'discord');
  receiver.answer = (response) =>
    receiver.received.at(-1)!.json.thread_name
      ? response.writeHead(200).end()
      : response.writeHead(400).end('{"message": "A thread is needed", "code": 220001}');
  const { id } = await makeTicket(t, brand, { subject: 'Long '.repeat(30) });
  await hook.expectLog(...delivered(1));

  const { headers, json } = receiver.received.at(-1)!;
  expect(headers['user-agent']).toMatch(/^DiscordBot \(http:\/\/localhost:3000, \d+\.\d+\.\d+\)$/);
  expect([json.thread_name.startsWith(`#${id} Long`), json.thread_name.length <= 100]).toEqual([true, true]);
});

test('a redelivery is told once it has been offered, with who asked', async () => {
  const { received } = await startReceiver();
  const brand = await makeBrand(t);
  const hook = await makeWebhook(brand, 'discord', { events: ['redelivery.offered'] });
  const customer = await makeCustomer(t, brand);
  const box = await stockBoxByHand(t, brand);
  await allowSelfService(brand);
  await ok(
    customer.post(`${brand.path}/customer-purchases/${(await makeSale(brand, customer)).id}/redeliver`),
  );
  const [order] = await box.report();
  expect(await hook.log()).toEqual([]);
  await box.report(['gave', order![1]!]);
  await hook.expectLog(DELIVERED);
  expect(received[0]!.json.embeds[0]).toMatchObject({
    title: 'Redelivery offered',
    description: '**Sample Dress**',
    fields: [{ value: customer.name }, { value: 'The customer, on the portal' }],
  });
});

test('a sale and each step of its refund are told', async () => {
  const { received } = await startReceiver();
  const brand = await makeBrand(t);
  const hook = await makeWebhook(brand, 'discord', { events: ['sale.created', 'refund.updated'] });
  const claim = await makeClaim(t, brand, { product_name: '@everyone *Dress*' });
  const { refund } = await ok(claim.ask(100, { method: 'store_credit' }));
  await ok(brand.owner.post(`${brand.path}/refunds/${refund.id}/approve`));
  await hook.expectLog(DELIVERED, DELIVERED, DELIVERED);
  const embeds = received.map(({ json }) => JSON.stringify(json.embeds[0]));
  expect(embeds).toEqual(
    [/New sale.*L\$250/, /Refund: needs approval.*L\$100/, /Refund: paid.*L\$100.*As store credit/].map(
      (text) => expect.stringMatching(text),
    ),
  );
  expect(embeds.join()).not.toContain('@everyone');
});
