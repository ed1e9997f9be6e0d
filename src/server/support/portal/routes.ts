import { and, inArray } from 'drizzle-orm';
import type { TicketDetails } from '#contracts/support/ticket-form/details.ts';
import { UNCLOSED_STATUSES } from '#contracts/support/tickets/status.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { standingOf } from '#server/billing/subscriptions/queries.ts';
import { usageOf } from '#server/billing/subscriptions/quota.ts';
import { sendsIms } from '#server/brands/brand/policy.ts';
import { logoUrl } from '#server/brands/brand/records.ts';
import { dueAfter, hasBusinessHours } from '#server/brands/hours/open-hours.ts';
import { lookOf, lookRecord } from '#server/brands/look/queries.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { storeImages } from '#server/platform/files/store.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { browserLanguage } from '#server/platform/languages/browser.ts';
import { phrase, say } from '#server/platform/languages/say.ts';
import { conflict } from '#server/platform/refusal.ts';
import { actingCustomer } from '../customers/claims.ts';
import { noteLanguage } from '../customers/language.ts';
import type { CustomerRow } from '../customers/schema.ts';
import { orderOf } from '../queues/list.ts';
import { replyAsCustomer } from '../replies/add-reply.ts';
import { editOriginal, editReply } from '../replies/edit-message.ts';
import { excerptOf, pickReply } from '../replies/queries.ts';
import { replyRecord, type PublicReplyRecord } from '../replies/records.ts';
import { requireAnswers } from '../ticket-form/answers.ts';
import { formFieldsOf, requireDetails } from '../ticket-form/ticket-form.ts';
import type { ActingCustomer } from '../tickets/actors.ts';
import { createTicket } from '../tickets/create-ticket.ts';
import { takesReplies, visibleTo } from '../tickets/policy.ts';
import { lockTicket, requireTicket, selectTickets } from '../tickets/queries.ts';
import { tickets, type TicketRow } from '../tickets/schema.ts';
import { spendTicket } from '../tickets/spend-ticket.ts';
import { closeAsCustomer } from '../tickets/update-ticket.ts';
import { customerTicketRecord, loadCustomerTicket } from './records.ts';
import { sendFreshLink } from './send-fresh-link.ts';

async function requireClosed(tx: Tx, actor: ActingCustomer, ticketId: number): Promise<void> {
  const { ticket } = await lockTicket(tx, actor, ticketId);
  if (takesReplies(ticket.status)) throw conflict(phrase('refusal.notClosed'), 'ticket_open');
}

async function loadReply(
  desk: Desk,
  actor: ActingCustomer,
  at: { ticketId: number; replyId: number },
): Promise<PublicReplyRecord> {
  const loaded = await requireTicket(desk, actor, at.ticketId);
  const excerpt = await excerptOf(desk, actor, at.ticketId, at.replyId);
  return replyRecord(desk, actor, loaded, excerpt, pickReply(excerpt, at.replyId));
}

/** What the area that knows purchases gives the form: one's answers, and the way to link the new ticket to it. */
export type PickPurchase = (
  tx: Tx,
  customer: CustomerRow,
  purchaseId: number,
) => Promise<{ details: TicketDetails; link: (ticket: TicketRow) => Promise<void> }>;

export function portalRoutes(route: Router, pickPurchase: PickPurchase): void {
  route('GET /brands/:brandId/landing-page', async ({ desk, params }) => {
    const brand = await requireBrand(desk, params.brandId);
    const { open } = await usageOf(desk, await standingOf(desk, brand));
    const form_fields = await formFieldsOf(desk, brand.id);
    return {
      brand: {
        ...brand,
        form_fields,
        look: lookRecord(await lookOf(desk, brand.id)),
        logo_url: logoUrl(brand),
        sends_ims: sendsIms(brand),
        has_business_hours: hasBusinessHours(brand),
        answer_by: dueAfter(brand, desk.clock.now()),
        accepts_tickets: open.customer,
      },
    };
  });

  route('POST /brands/:brandId/request-link', async ({ desk, params, body, request }) => {
    await sendFreshLink(desk, await requireBrand(desk, params.brandId), body.avatar, body.ticket_id);
    return { success: true, message: say(browserLanguage(request) ?? 'en', 'answer.linkOnItsWay') };
  });

  route('GET /brands/:brandId/customer-tickets', async (call) => {
    const { desk, query } = call;
    const actor = actingCustomer(call);
    const which = and(visibleTo(actor), query.open ? inArray(tickets.status, UNCLOSED_STATUSES) : undefined);
    const [rows, total] = await Promise.all([
      selectTickets(desk, which, { ...query, order: orderOf() }),
      desk.db.$count(tickets, which),
    ]);
    return { tickets: rows.map((row) => customerTicketRecord(desk, actor, row)), total, page: query.page };
  });

  route('POST /brands/:brandId/customer-tickets', async (call) => {
    const { desk, body } = call;
    const actor = actingCustomer(call);
    const files = await storeImages(desk, call.uploads, { brandId: actor.brand.id, field: 'files' });
    const ticketId = await once(desk, call.idempotency, async (tx) => {
      await spendTicket(tx, actor);
      const picked = body.purchase_id ? await pickPurchase(tx, actor.customer, body.purchase_id) : undefined;
      const details = await requireDetails(tx, actor.brand.id, { ...body, ...picked?.details });
      const answers = await requireAnswers(tx, actor.brand.id, body);
      if (body.follows_id) await requireClosed(tx, actor, body.follows_id);
      const customer = await noteLanguage(tx, actor.customer, {
        browser_language: browserLanguage(call.request),
      });
      const { ticket } = await createTicket(tx, actor, {
        ...body,
        customer,
        details,
        answers,
        files,
        channel: actor.channel,
      });
      await picked?.link(ticket);
      return ticket.id;
    });
    const ticket = customerTicketRecord(desk, actor, await requireTicket(desk, actor, ticketId));
    return { success: true, message: 'Ticket created successfully!', ticket };
  });

  route('GET /brands/:brandId/customer-tickets/:ticketId', (call) =>
    loadCustomerTicket(call.desk, actingCustomer(call), call.params.ticketId, call.query.latest),
  );

  route('PATCH /brands/:brandId/customer-tickets/:ticketId', async (call) => {
    const { desk, params, body } = call;
    const actor = actingCustomer(call);
    const edited = await transact(desk, (tx) => editOriginal(tx, actor, params.ticketId, body.body));
    return { success: true, message: 'Message updated', ticket: customerTicketRecord(desk, actor, edited) };
  });

  route('POST /brands/:brandId/customer-tickets/:ticketId/close', async (call) => {
    const { desk, params } = call;
    const actor = actingCustomer(call);
    const closed = await transact(desk, (tx) => closeAsCustomer(tx, actor, params.ticketId));
    return { success: true, message: 'Ticket closed', ticket: customerTicketRecord(desk, actor, closed) };
  });

  route('GET /brands/:brandId/customer-tickets/:ticketId/replies', (call) =>
    loadCustomerTicket(call.desk, actingCustomer(call), call.params.ticketId),
  );

  route('POST /brands/:brandId/customer-tickets/:ticketId/replies', async (call) => {
    const { desk, body, params } = call;
    const actor = actingCustomer(call);
    const files = await storeImages(desk, call.uploads, { brandId: actor.brand.id, field: 'files' });
    const replyId = await once(desk, call.idempotency, (tx) =>
      replyAsCustomer(tx, actor, params.ticketId, { ...body, files }),
    );
    const reply = await loadReply(desk, actor, { ...params, replyId });
    return { success: true, message: 'Reply sent successfully!', reply };
  });

  route('GET /brands/:brandId/customer-tickets/:ticketId/replies/:replyId/can-edit', async (call) => {
    return (await loadReply(call.desk, actingCustomer(call), call.params)).edit;
  });

  route('PATCH /brands/:brandId/customer-tickets/:ticketId/replies/:replyId', async (call) => {
    const { desk, params, body } = call;
    const actor = actingCustomer(call);
    await transact(desk, (tx) => editReply(tx, actor, params, body.body));
    return { success: true, message: 'Message updated', reply: await loadReply(desk, actor, params) };
  });
}
