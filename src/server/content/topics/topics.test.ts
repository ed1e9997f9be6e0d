import { expect, test } from 'vitest';
import { TOPIC_LIMITS } from '#contracts/content/topics/rules.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeImage, type TestBrand } from '#server/testing/factories.ts';

const t = useDesk();

const topicsOf = async ({ path }: TestBrand, language = 'en') =>
  (await ok(t.client().get(`${path}/topics?language=${language}`))).topics;

async function withForm() {
  const brand = await makeBrand(t);
  const [, , fit] = await topicsOf(brand);
  const at = `${brand.path}/topics/${fit.id}`;
  const fields = [
    { id: 'body', label: 'Mesh body', hint: 'And its version', required: true },
    { label: 'Size' },
  ];
  const { topic } = await ok(brand.owner.put(at, { ...fit, fields }));
  const customer = await makeCustomer(t, brand);
  const ticket = { subject: 'Too tight', description: 'At the shoulders', topic_id: fit.id };
  const send = (body: object, language = 'en') =>
    customer.post(`${brand.path}/customer-tickets`, body, { 'accept-language': language });
  return { brand, at, topic, customer, ticket, send };
}

test('a brand starts with four topics, whose texts are ours in every language until it changes them', async () => {
  const { brand, at, topic } = await withForm();
  expect((await topicsOf(brand, 'ja')).map(({ name }: any) => name)).toEqual([
    '商品が届かない',
    '二重に購入した',
    'サイズが合わない',
    'その他',
  ]);

  await ok(brand.owner.put(at, { ...topic, name: 'Fit and sizes' }));
  expect((await topicsOf(brand, 'de'))[2]).toMatchObject({
    name: 'Fit and sizes',
    hint: expect.stringContaining('Ein Bild hilft'),
  });
  const { versions } = await ok(
    brand.owner.put(`${at}/versions/de`, { name: 'Passform', label_body: 'Körper', stray: 'x' }),
  );
  expect(versions).toEqual({ de: { name: 'Passform', label_body: 'Körper' } });
  expect((await topicsOf(brand, 'de'))[2]).toMatchObject({
    name: 'Passform',
    fields: [{ label: 'Körper', hint: 'And its version' }, { label: 'Size' }],
  });
});

test("a topic's form is enforced, and its answers reach the team, the search and the export, and go with an erasure", async () => {
  const { brand, at, topic, customer, ticket, send } = await withForm();
  await ok(brand.owner.put(`${at}/versions/de`, { label_body: 'Körper' }));
  expect(await t.expectRefusal(400, () => send(ticket, 'de'))).toMatchObject({
    error: 'Bitte fülle „Körper“ aus',
    field: 'answers.body',
  });
  await t.expectRefusal(400, () =>
    send({ ...ticket, answers: { body: 'x'.repeat(TOPIC_LIMITS.answer + 1) } }),
  );
  await t.expectRefusal(400, () => send({ ...ticket, answers: '[' }));
  const [foreign] = await topicsOf(await makeBrand(t));
  await t.expectRefusal(404, () => send({ ...ticket, topic_id: foreign.id }));

  const answers = JSON.stringify({ body: ' Zebrabody\u0000 5 ', stray: 'x' });
  const { id } = (await ok(send(form({ ...ticket, answers, files: await makeImage() })))).ticket;
  await ok(brand.owner.put(at, { ...topic, fields: [] }));
  expect((await ok(brand.owner.get(`${brand.path}/tickets/${id}`))).ticket).toMatchObject({
    topic_id: topic.id,
    answers: [{ field_id: 'body', label: 'Mesh body', value: 'Zebrabody 5' }],
  });
  await makeTicket(t, brand);
  for (const query of [`topic_id=${topic.id}`, 'search=zebrabody'])
    expect(await ok(brand.owner.get(`${brand.path}/tickets?${query}`))).toMatchObject({
      total: 1,
      tickets: [{ id }],
    });
  expect((await brand.owner.get(`${brand.path}/tickets/export.csv`)).body).toContain(
    '"It does not fit","Mesh body: Zebrabody 5"',
  );

  await ok(brand.owner.delete(`${brand.path}/customers/${customer.uuid}`));
  expect(await t.snapshot()).not.toMatch(/zebrabody/i);
});

test('a removed topic leaves the portal, keeps its name for the team, and costs nobody their message', async () => {
  const { brand, at, topic, ticket, send } = await withForm();
  await ok(brand.owner.delete(at));
  expect(await topicsOf(brand)).toHaveLength(3);
  expect((await ok(brand.owner.get(`${brand.path}/ticket-topics`))).topics[2]).toMatchObject({
    name: topic.name,
    is_removed: true,
  });
  await ok(send(ticket));
  await t.expectRefusal(404, () => brand.owner.put(at, topic));
});

test("names are unique, topics are limited, and an FAQ belongs only to its brand's topic", async () => {
  const { brand, topic } = await withForm();
  const add = (name: string) => brand.owner.post(`${brand.path}/topics`, { name });
  await t.expectRefusal(409, () => add('something ELSE'));
  for (let n = 4; n < TOPIC_LIMITS.topics; n++) await ok(add(`Topic ${n}`));
  await t.expectRefusal(409, () => add('One too many'));

  const faq = { question: 'Which size?', answer: 'Try the demo.', topic_id: topic.id };
  expect((await ok(brand.owner.post(`${brand.path}/faqs`, faq))).faq.topic_id).toBe(topic.id);
  const other = await makeBrand(t);
  await t.expectRefusal(404, () => other.owner.post(`${other.path}/faqs`, faq));
});

test("a follow-up names one of the customer's own closed tickets", async () => {
  const { brand, customer, send } = await withForm();
  const follow = ({ id }: { id: number }) =>
    send({ subject: 'Again', description: 'It is back', follows_id: id });
  const open = await makeTicket(t, brand, { customer });
  const anothers = await makeTicket(t, brand, { status: 'closed' });
  const closed = await makeTicket(t, brand, { customer, status: 'closed' });
  await t.expectRefusal(409, () => follow(open));
  await t.expectRefusal(404, () => follow(anothers));
  const { ticket } = await ok(follow(closed));
  expect((await ok(brand.owner.get(`${brand.path}/tickets/${ticket.id}`))).ticket.follows_id).toBe(closed.id);
  const listed = await ok(customer.get(`${brand.path}/customer-tickets?open=true`));
  expect(listed).toMatchObject({ total: 2, tickets: [{ id: ticket.id }, { id: open.id }] });
});
