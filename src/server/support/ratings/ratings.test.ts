import { expect, test } from 'vitest';
import { useDesk } from '#server/testing/desk.ts';
import { makeUser } from '#server/testing/factories.ts';
import {
  makeRating,
  makeReply,
  makeTeam,
  makeTicket,
  moveToTrash,
  ok,
  type TestTicket,
} from '../tickets/testing/factories.ts';

const t = useDesk();

const pendingOf = async ({ customer, portal }: TestTicket) =>
  (await ok(customer.get(portal.replace(/\d+$/, 'pending-ratings')))).pendingRatings;

test('a finished ticket that staff answered is rated once, to the credit of the last who answered', async () => {
  const { brand, owner, manager, rep } = await makeTeam(t);
  const ticket = await makeTicket(t, brand, { assignee: rep });
  const rate = (rating: number) =>
    ticket.customer.post(`${ticket.portal}/rate`, { rating, comment: 'Quick' });
  await makeReply(owner, ticket.path, 'Looking', { is_internal: true, status: 'resolved' });
  await t.expectRefusal(409, () => rate(5));
  await makeReply(rep, ticket.path, 'Working on it', { status: 'in_progress' });
  await t.expectRefusal(409, () => rate(5));
  expect(await pendingOf(ticket)).toEqual([]);

  await makeReply(manager, ticket.path, 'Done', { status: 'resolved' });
  expect(await pendingOf(ticket)).toEqual([
    {
      ticket_id: ticket.id,
      agent_id: manager.id,
      ticket_subject: 'Sample subject',
      agent_name: manager.name,
      brand_name: brand.name,
    },
  ]);
  for (const rating of [0, 6, 2.5]) await t.expectRefusal(400, () => rate(rating));
  const answers = await Promise.all([rate(4), rate(4)]);
  expect(answers.map(({ status }) => status)).toEqual(expect.arrayContaining([201, 409]));
  expect((await t.expectRefusal(409, () => rate(1))).error).toBe('Ticket has already been rated.');

  expect(await pendingOf(ticket)).toEqual([]);
  expect((await ok(rep.get(ticket.path))).rating).toMatchObject({ rating: 4, comment: 'Quick' });
  expect((await ok(owner.get(`${brand.path}/agents/ratings`))).agentRatingStats).toEqual([
    { agent_id: manager.id, average_rating: 4, total_ratings: 1 },
  ]);
});

test('"Not now" is remembered, and the ticket can still be rated', async () => {
  const { brand, owner } = await makeTeam(t);
  const ticket = await makeTicket(t, brand);
  await makeReply(owner, ticket.path, 'Done', { status: 'closed' });
  await ok(ticket.customer.post(`${ticket.portal}/dismiss-rating`));
  expect(await pendingOf(ticket)).toEqual([]);
  await ok(ticket.customer.post(`${ticket.portal}/rate`, { rating: 3 }));
  await ok(ticket.customer.post(`${ticket.portal}/dismiss-rating`));
  await t.expectRefusal(409, () => ticket.customer.post(`${ticket.portal}/rate`, { rating: 3 }));
});

test("a member's figures, which a representative sees only of themselves", async () => {
  const { brand, manager, rep } = await makeTeam(t);
  for (const stars of [5, 5, 3]) await makeRating(t, brand, rep, stars);
  for (const status of ['open', 'archived', 'trash'] as const)
    await makeTicket(t, brand, { assignee: rep, status });
  const of = ({ id }: { id: number }) => `${brand.path}/agents/${id}/ratings`;

  expect(await ok(rep.get(of(rep)))).toMatchObject({
    ratingStats: {
      average_rating: 4.33,
      total_ratings: 3,
      rating_3_count: 1,
      rating_4_count: 0,
      rating_5_count: 2,
    },
    ticketStats: { pending: 1, in_progress: 0, resolved: 3, closed: 1 },
  });
  expect(await ok(manager.get(`${of(rep)}/details?limit=2`))).toMatchObject({
    total: 3,
    ratings: [{ rating: 3 }, { rating: 5 }],
  });
  expect((await ok(manager.get(of(manager)))).ratingStats).toMatchObject({
    average_rating: null,
    total_ratings: 0,
  });
  for (const tail of ['', '/details']) await t.expectRefusal(403, () => rep.get(of(manager) + tail));
  const stranger = await makeUser(t);
  await t.expectRefusal(404, () => manager.get(of(stranger)));
});

test('a rating outlives its ticket, and deleting one does not ask the customer again', async () => {
  const { brand, owner, manager } = await makeTeam(t);
  const path = `${brand.path}/agents/${manager.id}/ratings`;
  const deleted = await makeRating(t, brand, manager, 1);
  await moveToTrash(manager, deleted.path);
  await ok(manager.delete(deleted.path));
  const kept = await makeRating(t, brand, manager);
  const { ratings } = await ok(owner.get(`${path}/details`));
  expect(ratings).toMatchObject([{ ticket_id: kept.id }, { ticket_id: null, rating: 1 }]);

  await t.expectRefusal(404, () => owner.delete(`${brand.path}/agents/${owner.id}/ratings/${ratings[0].id}`));
  await ok(owner.delete(`${path}/${ratings[0].id}`));
  expect((await ok(owner.get(`${path}/details`))).total).toBe(1);
  expect(await pendingOf(kept)).toEqual([]);
});
