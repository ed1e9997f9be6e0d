import pg from 'pg';
import { describe, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '#contracts/platform/time.ts';
import { stockBoxByHand } from '#server/commerce/redelivery/testing/factories.ts';
import { makeSale } from '#server/commerce/sales/testing/factories.ts';
import { makeReply, makeTeam, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, type TestBrand } from '#server/testing/factories.ts';
import { importHistory } from '../history/testing/factories.ts';
import { act, makeRule, SAMPLE_RULE, when } from './testing/factories.ts';

const t = useDesk({ env: { LOG_LEVEL: 'error' } });

const detail = (brand: TestBrand, ticket: { path: string }) => ok(brand.owner.get(ticket.path));
const tagsOf = async (brand: TestBrand, ticket: { path: string }) =>
  (await detail(brand, ticket)).ticket.tags;
const tagging = (brand: TestBrand, tag: string, trigger: string, ...conditions: object[]) =>
  makeRule(brand, { name: tag, trigger, conditions, actions: [act('add_tag', tag)] });
const noticesOf = async (member: TestBrand['owner']) =>
  (await ok(member.get('/api/notifications'))).notifications.map(({ message }: any) => message);

describe('conditions', () => {
  test("text is folded as in search, and on a reply it is that reply's", async () => {
    const brand = await makeBrand(t);
    await tagging(brand, 'cafe', 'ticket.created', when('text', 'contains', 'CAFE  set'));
    await tagging(brand, 'arrival', 'ticket.created', when('text', 'contains', ['100%', '届き']));
    await tagging(brand, 'refund', 'customer.replied', when('text', 'contains', 'refund'));
    const ticket = await makeTicket(t, brand, { subject: 'Refund for café set', body: 'ドレスが届きません' });
    await makeReply(ticket.customer, ticket.portal, 'Hello?');
    await makeReply(brand.owner, ticket.path, 'A refund?');
    expect(await tagsOf(brand, ticket)).toEqual(['cafe', 'arrival']);
    await makeReply(ticket.customer, ticket.portal, 'ＲＥＦＵＮＤ please');
    expect(await tagsOf(brand, ticket)).toEqual(['cafe', 'arrival', 'refund']);
    expect(await tagsOf(brand, await makeTicket(t, brand, { body: '100 sets' }))).toEqual([]);
  });

  test("correcting a ticket's language or topic is a change that rules hear of", async () => {
    const brand = await makeBrand(t);
    const [topic] = (await ok(brand.owner.get(`${brand.path}/topics`))).topics;
    await tagging(brand, 'german', 'ticket.updated', when('language', 'is', 'de'));
    await tagging(brand, 'sorted', 'ticket.updated', when('topic', 'is', topic.id));
    const ticket = await makeTicket(t, brand);
    await ok(brand.owner.patch(`${ticket.path}/quick-update`, { language: 'de' }));
    expect(await tagsOf(brand, ticket)).toEqual(['german']);
    await ok(brand.owner.patch(`${ticket.path}/quick-update`, { topic_id: topic.id }));
    expect(await tagsOf(brand, ticket)).toEqual(['german', 'sorted']);
  });

  test('status, priority, tag, assignee, hours and rating, in any spelling', async () => {
    const { brand, owner, rep } = await makeTeam(t);
    await tagging(
      brand,
      'a',
      'ticket.updated',
      when('priority', 'is', 'High'),
      when('assignee', 'is', rep.uuid),
    );
    await tagging(
      brand,
      'b',
      'ticket.updated',
      when('tag', 'is', 'VIP'),
      when('status', 'is_not', 'pending'),
    );
    await tagging(brand, 'c', 'ticket.updated', when('assignee', 'is', null), when('in_hours', 'is', 'true'));
    await tagging(brand, 'd', 'ticket.rated', when('rating', 'is', [1, '2']));
    await tagging(brand, 'never', 'ticket.rated', when('rating', 'is', 5));
    const ticket = await makeTicket(t, brand);
    const update = async (change: object) =>
      (await ok(owner.patch(`${ticket.path}/quick-update`, change))).ticket.tags;
    expect(await update({ priority: 'high', tags: ['vip'] })).toEqual(['vip']);
    expect(await update({ assigned_to: rep.id })).toEqual(['vip', 'a']);
    expect(await update({ assigned_to: null })).toEqual(['vip', 'a', 'c']);
    await makeReply(owner, ticket.path, 'Done', { status: 'resolved' });
    await ok(ticket.customer.post(`${ticket.portal}/rate`, { rating: 2 }));
    expect(await tagsOf(brand, ticket)).toEqual(['vip', 'a', 'c', 'b', 'd']);
  });

  test('topic and language, and a ready-made reply is in the language of its reader', async () => {
    const brand = await makeBrand(t);
    const [first, second] = (await ok(brand.owner.get(`${brand.path}/ticket-topics`))).topics;
    await tagging(brand, 'first', 'ticket.created', when('topic', 'is', first.name));
    await tagging(brand, 'second', 'ticket.created', when('topic', 'is', second.id));
    await tagging(brand, 'german', 'ticket.created', when('language', 'is', 'de'));
    const [receipt] = (await ok(brand.owner.get(`${brand.path}/rules`))).rules;
    await ok(brand.owner.patch(`${brand.path}/rules/${receipt.id}`, { enabled: true }));
    const customer = await makeCustomer(t, brand);
    await ok(customer.put(`${brand.path}/customer-tickets/preferences`, { language: 'de' }));
    const description = 'Ich habe gestern ein Kleid gekauft, aber es ist leider nicht angekommen.';
    const { ticket } = await ok(
      customer.post(`${brand.path}/customer-tickets`, { subject: 'Hilfe', description, topic_id: first.id }),
    );
    expect(await detail(brand, { path: `${brand.path}/tickets/${ticket.id}` })).toMatchObject({
      ticket: { tags: ['first', 'german'] },
      replies: [{ body: expect.stringMatching(`^Danke, Sample.*#${ticket.id}`) }],
    });
  });

  test('a new ticket is judged with the purchase that its form names, which a rule can redeliver', async () => {
    const brand = await makeBrand(t);
    const buyer = await makeCustomer(t, brand);
    const sale = await makeSale(brand, buyer);
    await stockBoxByHand(t, brand);
    await tagging(brand, 'product', 'ticket.created', when('product', 'is', sale.product.id));
    await tagging(brand, 'twice', 'ticket.created', when('bought_twice', 'is', true));
    await tagging(brand, 'stranger', 'ticket.created', when('has_purchase', 'is_not', 'true'));
    await makeRule(brand, {
      name: 'Resend',
      conditions: [when('has_purchase', 'is', true)],
      actions: [act('redeliver')],
    });
    const open = async () => {
      const fields = { subject: 'Lost', description: 'It is gone', purchase_id: sale.id };
      const { ticket } = await ok(buyer.post(`${brand.path}/customer-tickets`, fields));
      return detail(brand, { path: `${brand.path}/tickets/${ticket.id}` });
    };
    const { ticket, activity } = await open();
    expect(ticket.tags).toEqual(['product']);
    expect(activity.at(-1)).toMatchObject({ kind: 'redelivery', rule_name: 'Resend' });
    await makeSale(brand, buyer);
    expect((await open()).ticket.tags).toEqual(['product', 'twice']);
    expect(await tagsOf(brand, await makeTicket(t, brand))).toEqual(['stranger']);
  });
});

test('each action is done, the thread names the rule, and the customer sees none of that', async () => {
  const { brand, manager, rep } = await makeTeam(t);
  await makeRule(brand, {
    name: 'Triage',
    trigger: 'customer.replied',
    actions: [
      act('set_status', 'closed'),
      act('assign', rep.name),
      act('set_priority', 'high'),
      act('note', 'Secret about [FIRST_NAME]'),
      { ...act('notify', 'managers'), message: 'Look at this' },
      act('reply', 'Goodbye from [AGENT_NAME]'),
    ],
  });
  const ticket = await makeTicket(t, brand);
  await makeReply(ticket.customer, ticket.portal);
  const seen = await detail(brand, ticket);
  expect(seen.ticket).toMatchObject({ status: 'closed', priority: 'high', assigned_to: rep.id });
  expect(seen.activity).toMatchObject(
    ['assignment', 'priority', 'notified', 'status'].map((kind) => ({ kind, rule_name: 'Triage' })),
  );
  expect(seen.replies[1]).toMatchObject({
    body: `Goodbye from ${brand.name}`,
    is_automatic: true,
    rule_name: 'Triage',
  });
  const { notes } = await ok(manager.get(`${ticket.path}/internal-notes`));
  expect(notes).toMatchObject([
    { note_text: 'Secret about Sample', rule_name: 'Triage', can: { edit: false, delete: true } },
  ]);
  expect((await noticesOf(manager)).join()).toContain('Look at this');
  expect((await noticesOf(rep)).join()).toContain('The rule “Triage” assigned');
  const portal = await ok(ticket.customer.get(ticket.portal));
  expect(portal.replies[1].is_automatic).toBe(true);
  expect(JSON.stringify(portal)).not.toMatch(/Triage|Secret/);
});

test("neither a rule's change, nor reading a ticket, nor an import sets off a rule", async () => {
  const brand = await makeBrand(t);
  await makeRule(brand, { actions: [act('set_priority', 'high'), act('reply', 'Hello')] });
  await tagging(brand, 'chained', 'ticket.created', when('priority', 'is', 'high'));
  await tagging(brand, 'updated', 'ticket.updated');
  const ticket = await makeTicket(t, brand);
  await ok(brand.owner.patch(`${ticket.path}/mark-read`));
  await importHistory(
    t,
    brand,
    'Date,Avatar,Subject,Priority,Status\n2024-03-20,Sample Buyer,Sample,high,new',
  );
  const [imported] = (await ok(brand.owner.get(`${brand.path}/tickets?search=buyer`))).tickets;
  expect(imported).toMatchObject({ priority: 'high', tags: [] });
  expect((await detail(brand, ticket)).ticket).toMatchObject({ priority: 'high', tags: [] });
});

test("a representative's ticket or reply succeeds even if a rule then takes the ticket from them", async () => {
  const { brand, manager, rep } = await makeTeam(t);
  const ticket = await makeTicket(t, brand, { assignee: rep });
  const other = await makeTicket(t, brand, { assignee: rep });
  for (const trigger of ['ticket.created', 'ticket.updated'])
    await makeRule(brand, { trigger, actions: [act('assign', manager.id)] });
  await makeReply(rep, ticket.path);
  await makeReply(rep, other.path, `@${manager.name} look`, { is_internal: true, status: 'resolved' });
  const fields = { customer_uuid: ticket.customer.uuid, subject: 'Sample', description: 'Sample' };
  expect((await ok(rep.post(`${brand.path}/tickets`, fields))).ticket.assigned_to).toBe(manager.id);
  expect((await rep.get(ticket.path)).status).toBe(404);
});

describe('an automatic reply', () => {
  test('ends no wait, earns no rating, and is no answer by the staff', async () => {
    const brand = await makeBrand(t);
    const { owner } = brand;
    await makeRule(brand, { actions: [act('reply', 'We have it')] });
    const ticket = await makeTicket(t, brand);
    const { ticket: seen, replies } = await detail(brand, ticket);
    expect(replies).toHaveLength(1);
    expect(seen).toMatchObject({
      status: 'pending',
      is_unread: true,
      waiting_since: seen.created_at,
      due_at: expect.any(String),
    });
    expect((await t.imsTo(ticket.customer.uuid)).join()).toContain('(Automatic reply) We have it');
    await ok(ticket.customer.patch(ticket.portal, { message: 'Still mine to edit' }));
    await ok(owner.patch(`${ticket.path}/quick-update`, { status: 'resolved' }));
    await t.expectRefusal(409, () => ticket.customer.post(`${ticket.portal}/rate`, { rating: 5 }));
    expect((await ok(owner.get(`${brand.path}/insights`))).totals.answered).toBe(0);
  });

  test('is not repeated to a customer who answers every message, and few go out at once', async () => {
    const brand = await makeBrand(t);
    const automatic = async () =>
      (await detail(brand, ticket)).replies.filter((reply: any) => reply.is_automatic).length;
    const answering = (text: string) =>
      makeRule(brand, { trigger: 'customer.replied', actions: [act('reply', text)] });
    await answering('We are closed');
    const ticket = await makeTicket(t, brand);
    for (let turn = 0; turn < 3; turn++) await makeReply(ticket.customer, ticket.portal);
    expect(await automatic()).toBe(1);
    await makeReply(brand.owner, ticket.path);
    await makeReply(ticket.customer, ticket.portal);
    expect(await automatic()).toBe(2);
    for (const text of ['One', 'Two', 'Three']) await answering(text);
    await makeReply(ticket.customer, ticket.portal);
    expect(await automatic()).toBe(3);
    t.clock.advance(HOUR + MINUTE);
    await makeReply(ticket.customer, ticket.portal);
    expect(await automatic()).toBe(5);
  });
});

describe('a failing rule', () => {
  test('does nothing, stops no other, keeps the message, and is shown to managers once a day', async () => {
    const { brand, manager, rep } = await makeTeam(t);
    const actions = [act('reply', 'It is on its way'), act('set_priority', 'high'), act('redeliver')];
    const rule = await makeRule(brand, { name: 'Resend', trigger: 'customer.replied', actions });
    await tagging(brand, 'next', 'customer.replied');
    const ticket = await makeTicket(t, brand, { assignee: rep });
    await makeReply(ticket.customer, ticket.portal, 'First');
    await makeReply(ticket.customer, ticket.portal, 'Second');
    expect(await detail(brand, ticket)).toMatchObject({
      ticket: { priority: 'medium', tags: ['next'] },
      replies: [{ body: 'First' }, { body: 'Second' }],
    });
    expect(await t.imsTo(ticket.customer.uuid)).toEqual([]);
    const failures = async () =>
      (await ok(manager.get(`${brand.path}/rules`))).rules.find(({ id }: any) => id === rule.id).failures;
    expect(await failures()).toMatchObject([
      { ticket_id: ticket.id, reason: expect.stringContaining('which purchase') },
    ]);
    const warnings = async (member: typeof rep) =>
      (await noticesOf(member)).filter((text: string) => text.includes('could not act'));
    expect([await warnings(manager), await warnings(rep)]).toMatchObject([{ length: 1 }, { length: 0 }]);
    await ok(manager.delete(`${rule.path}/failures`));
    expect(await failures()).toEqual([]);
  });

  test('costs nothing even if the database refuses its statement', async () => {
    const brand = await makeBrand(t);
    await makeRule(brand, { actions: [act('note', 'Refused')] });
    await t.engine.query(`alter table notes add constraint refuses check (note_text <> 'Refused')`);
    const ticket = await makeTicket(t, brand).finally(() =>
      t.engine.query('alter table notes drop constraint refuses'),
    );
    expect((await detail(brand, ticket)).ticket.id).toBe(ticket.id);
    expect((await ok(brand.owner.get(`${brand.path}/rules`))).rules.at(-1).failures).toHaveLength(1);
    expect(t.logged).toMatchObject([{ msg: 'A rule failed' }]);
  });
});

test('a change to a rule holds from the next ticket, and bad rules and clashes are refused', async () => {
  const brand = await makeBrand(t);
  const { owner } = brand;
  const rule = await makeRule(brand);
  const nextTags = async () => tagsOf(brand, await makeTicket(t, brand));
  expect(await nextTags()).toEqual(['sample']);
  await ok(owner.put(rule.path, { actions: [act('add_tag', ['One', 'Two'])] }));
  expect(await nextTags()).toEqual(['one', 'two']);
  await t.expectRefusal(409, () =>
    owner.put(rule.path, { actions: [act('redeliver')], previous: { actions: rule.actions } }),
  );
  await ok(owner.patch(rule.path, { enabled: false }));
  expect(await nextTags()).toEqual([]);

  const stranger = (await makeBrand(t)).owner;
  const conditions = [
    when('mood', 'is', 'x'),
    when('text', 'like', 'x'),
    when('text', 'contains', ' '),
    when('status', 'is', 'gone'),
    when('rating', 'is', 6),
    when('in_hours', 'is', 'maybe'),
    when('product', 'is', 999_999),
    when('assignee', 'is', stranger.uuid),
  ];
  const actions = [
    act('explode'),
    act('assign'),
    act('assign', stranger.id),
    act('notify', stranger.uuid),
    act('reply', ''),
    act('reply', '[FIRST_NAM]'),
    act('add_tag', ','),
    act('set_priority', 'urgent'),
  ];
  for (const bad of [
    { trigger: 'never' },
    { actions: [] },
    ...conditions.map((one) => ({ conditions: [one] })),
    ...actions.map((one) => ({ actions: [one] })),
  ])
    expect(
      (await owner.post(`${brand.path}/rules`, { ...SAMPLE_RULE, ...bad })).status,
      JSON.stringify(bad),
    ).toBe(400);
});

test('a preview names the recent tickets that would have matched, and changes nothing', async () => {
  const brand = await makeBrand(t);
  const lost = await makeTicket(t, brand, { body: 'Never arrived' });
  const later = await makeTicket(t, brand);
  await makeReply(later.customer, later.portal, 'It has not ARRIVED');
  await makeTicket(t, await makeBrand(t), { body: 'Never arrived' });
  t.clock.advance(DAY + MINUTE);
  const before = await t.snapshot();
  const preview = (trigger: string) =>
    ok(
      brand.owner.post(`${brand.path}/rules/preview`, {
        trigger,
        conditions: [when('text', 'contains', 'arrived')],
      }),
    );
  expect(await preview('ticket.created')).toMatchObject({ tried: 2, tickets: [{ id: lost.id }] });
  expect(await preview('customer.replied')).toMatchObject({ tried: 1, tickets: [{ id: later.id }] });
  expect(await preview('ticket.overdue')).toMatchObject({ tried: 2, tickets: [{ id: lost.id }] });
  for (const trigger of ['ticket.idle', 'ticket.rated'])
    expect(await preview(trigger)).toEqual({ tried: 0, tickets: [] });
  expect(await t.snapshot()).toBe(before);
});

test('rules that have nothing to do add no statement to a reply', async () => {
  const brand = await makeBrand(t);
  const ticket = await makeTicket(t, brand);
  const statementsOfReply = async () => {
    await makeReply(brand.owner, ticket.path);
    const query = vi.spyOn(pg.Client.prototype, 'query');
    await makeReply(brand.owner, ticket.path);
    const { length } = query.mock.calls;
    query.mockRestore();
    return length;
  };
  const without = await statementsOfReply();
  await tagging(brand, 'settled', 'ticket.updated');
  await tagging(
    brand,
    'unmet',
    'ticket.updated',
    when('has_purchase', 'is', true),
    when('text', 'contains', 'zebra'),
  );
  expect(without).toBeGreaterThan(0);
  expect(await statementsOfReply()).toBe(without);
});
