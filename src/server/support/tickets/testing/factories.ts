import { eq } from 'drizzle-orm';
import { expect } from 'vitest';
import type { Priority, Status } from '#contracts/support/tickets/status.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Answer } from '#server/testing/client.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import {
  makeBrand,
  makeCustomer,
  makeMember,
  type TestBrand,
  type TestCustomer,
  type TestUser,
} from '#server/testing/factories.ts';
import { createTicket } from '../create-ticket.ts';
import { tickets } from '../schema.ts';

interface TicketOptions {
  customer?: TestCustomer;
  subject?: string;
  body?: string;
  status?: Status;
  priority?: Priority;
  /** Null leaves it unassigned. Without this it goes where a new ticket would. */
  assignee?: { id: number } | null;
}

/** A customer's ticket, put straight into the given state. `path` is its address for staff, `portal` for the customer. */
export async function makeTicket(t: TestDesk, brand: TestBrand, options: TicketOptions = {}) {
  const {
    subject = 'Sample subject',
    body = 'Sample message',
    status = 'pending',
    priority,
    assignee,
  } = options;
  const customer = options.customer ?? (await makeCustomer(t, brand));
  const visitor = { brand: await requireBrand(t.desk, brand.id), customer: customer.row };
  const { ticket } = await transact(t.desk, (tx) =>
    createTicket(tx, visitor, { customer: customer.row, subject, body, priority, channel: 'kiosk' }),
  );
  const { id } = ticket;
  await t.db
    .update(tickets)
    .set({ status, assigned_to: assignee && assignee.id })
    .where(eq(tickets.id, id));
  return {
    id,
    customer,
    path: `${brand.path}/tickets/${id}`,
    portal: `${brand.path}/customer-tickets/${id}`,
  };
}
export type TestTicket = Awaited<ReturnType<typeof makeTicket>>;

/** A brand with its owner, a manager and a representative. */
export async function makeTeam(t: TestDesk) {
  const brand = await makeBrand(t);
  const manager = await makeMember(t, brand, 'manager');
  const rep = await makeMember(t, brand, 'representative');
  return { brand, owner: brand.owner, manager, rep };
}

/** The body of a call that must succeed. */
export async function ok(call: Promise<Answer>) {
  const { status, body } = await call;
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}

interface Writer {
  post(url: string, body?: unknown): Promise<Answer>;
}

/** Replies through the API: as staff at a ticket's `path`, or as its customer at its `portal`. */
export async function makeReply(author: Writer, ticketPath: string, message = 'Sample reply', extra = {}) {
  const { reply } = await ok(author.post(`${ticketPath}/replies`, { message, ...extra }));
  return { ...reply, path: `${ticketPath}/replies/${reply.id}` };
}

/** A ticket that this member answered and resolved, and that the customer then rated. */
export async function makeRating(t: TestDesk, brand: TestBrand, agent: Writer & { id: number }, rating = 5) {
  const ticket = await makeTicket(t, brand, { assignee: agent });
  await makeReply(agent, ticket.path, 'Sample reply', { status: 'resolved' });
  await ok(ticket.customer.post(`${ticket.portal}/rate`, { rating }));
  return ticket;
}

export const moveToTrash = (manager: Pick<TestUser, 'patch'>, ticketPath: string) =>
  ok(manager.patch(`${ticketPath}/quick-update`, { status: 'trash' }));
