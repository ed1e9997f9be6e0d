import { z } from 'zod';
import { customizations } from '#contracts/brands/brand/routes.ts';
import { invitation } from '#contracts/brands/invitations/routes.ts';
import { look } from '#contracts/brands/look/routes.ts';
import {
  done,
  file,
  flag,
  fromJson,
  id,
  integer,
  line,
  pageNumber,
  timestamp,
  unlessBlank,
} from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { twinOf } from '#contracts/platform/twins.ts';
import { plainForm } from '#contracts/platform/words.ts';
import { claim } from '../customers/routes.ts';
import { MAX_TICKETS_PER_PAGE, TICKETS_PER_PAGE } from '../queues/list.ts';
import { publicReply, threadPart } from '../replies/routes.ts';
import { DETAIL_LABELS, DETAIL_LIMIT, type DetailField } from '../ticket-form/details.ts';
import { formFields } from '../ticket-form/routes.ts';
import {
  attachments,
  descriptionOrBody,
  editPermission,
  messageOrBody,
  priority,
  settleDescription,
  settleMessage,
} from '../tickets/fields.ts';
import { answers, details, givenRating } from '../tickets/records.ts';
import { CUSTOMER_STATUSES } from '../tickets/status.ts';

const portalBrand = customizations.extend({
  id: z.int(),
  name: z.string(),
  description: z.string(),
  logo_url: z.string().nullable(),
  slurl: z.string().nullable(),
  kiosk_slurl: z.string().nullable(),
  /** Whether the team's answers go out by IM. */
  sends_ims: z.boolean(),
  faqs_enabled: z.boolean(),
  form_fields: formFields,
  look: look.omit({ sign_language: true }),
  /** Null if the brand promises no response time. */
  response_hours: z.int().nullable(),
  /** Whether the promise counts only the brand's business hours. */
  has_business_hours: z.boolean(),
  /** When to expect the answer to a ticket that is opened now. */
  answer_by: timestamp.nullable(),
  /** False while customers cannot open a ticket. They are never told why. */
  accepts_tickets: z.boolean(),
  web_sign_in_enabled: z.boolean(),
});
export type PortalBrand = z.input<typeof portalBrand>;

export const customerTicket = z.object({
  id: z.int(),
  brand_name: z.string(),
  subject: z.string(),
  body: z.string(),
  description: twinOf('body', z.string()),
  status: z.enum(CUSTOMER_STATUSES),
  priority,
  assigned_to: z.int().nullable(),
  customer_avatar_name: z.string(),
  details,
  topic_id: z.int().nullable(),
  answers,
  follows_id: z.int().nullable(),
  files: z.array(file),
  created_at: timestamp,
  updated_at: timestamp,
  edited_at: timestamp.nullable(),
  /** When to expect an answer, while the customer waits for one. */
  due_at: timestamp.nullable(),
  /** The ticket in which this one's conversation goes on. */
  merged_into: z.int().nullable(),
  can: z.object({ reply: z.boolean(), close: z.boolean(), rate: z.boolean() }),
});
export type CustomerTicket = z.input<typeof customerTicket>;
export type CustomerReply = z.input<typeof publicReply>;

export const customerTicketDetail = z.object({
  ticket: customerTicket.extend({ edit: editPermission }),
  replies: z.array(publicReply),
  /** How many replies `latest` left out, if any. */
  earlier: z.object({ count: z.int() }).optional(),
  rating: givenRating.nullable(),
});
export type CustomerTicketDetail = z.input<typeof customerTicketDetail>;

const INVALID_EMAIL = 'Please enter a valid email address';
const email = z
  .string(INVALID_EMAIL)
  .trim()
  .max(LIMITS.email, { error: INVALID_EMAIL, abort: true })
  .overwrite(plainForm)
  .regex(/^([^\s@]+@[^\s@]+\.[^\s@]+)?$/, INVALID_EMAIL);

const detail = (field: DetailField): z.ZodOptional<z.ZodString> =>
  line(DETAIL_LABELS[field], DETAIL_LIMIT, { required: false }).optional();
const aboutPurchase = {
  product: detail('product'),
  bought_at: detail('bought_at'),
  order_id: detail('order_id'),
};

/** By the id of each field of the topic. An object, or the same as JSON text. */
const typedAnswers = z.preprocess(fromJson<Record<string, string>>, z.record(z.string(), z.string()));

const customer = { scope: 'customer', openThrough: 'expired', query: claim } as const;
const changed = done.extend({ ticket: customerTicket });
const text = claim.extend(messageOrBody).transform(settleMessage);

export const portalContracts = {
  'GET /brands/:brandId/landing-page': {
    scope: 'public',
    translated: true,
    outdatedBy: ['brand', 'billing'],
    summary: "What a brand's portal shows to anyone",
    response: z.object({ brand: portalBrand, customizations: twinOf('brand', customizations) }),
  },
  'POST /brands/:brandId/request-link': {
    scope: 'public',
    translated: true,
    summary: 'IM a sign-in link to an avatar who has a ticket here. The answer is the same for any avatar',
    body: z.object({
      avatar: line('Avatar name', LIMITS.avatarName),
      /** Where the link leads, if that ticket is the avatar's. */
      ticket_id: id.optional(),
    }),
    response: done,
  },
  'GET /brands/:brandId/customer-tickets': {
    ...customer,
    openToBlocked: true,
    outdatedBy: ['ticket'],
    summary: "A page of the customer's tickets, latest activity first",
    query: claim.extend({
      page: pageNumber,
      limit: integer(1, MAX_TICKETS_PER_PAGE).default(TICKETS_PER_PAGE),
      /** Only those that still take replies. */
      open: unlessBlank(flag),
    }),
    response: z.object({ tickets: z.array(customerTicket), total: z.int(), page: z.int() }),
  },
  'POST /brands/:brandId/customer-tickets': {
    ...customer,
    summary: 'Open a ticket',
    body: claim
      .extend({
        subject: line('Subject', LIMITS.subject),
        ...descriptionOrBody,
        email: email.nullish(),
        /** One of the customer's purchases, which answers the form's questions about it. */
        purchase_id: unlessBlank(id.nullable()),
        ...aboutPurchase,
        topic_id: unlessBlank(id.nullable()),
        answers: typedAnswers.optional(),
        /** One of the customer's closed tickets. */
        follows_id: unlessBlank(id.nullable()),
      })
      .transform(settleDescription),
    uploads: attachments,
    status: 201,
    idempotent: true,
    response: changed,
  },
  'GET /brands/:brandId/customer-tickets/:ticketId': {
    ...customer,
    openToBlocked: true,
    outdatedBy: ['ticket'],
    summary: 'A ticket with its public replies and its rating',
    query: customer.query.extend(threadPart.shape),
    response: customerTicketDetail,
  },
  'PATCH /brands/:brandId/customer-tickets/:ticketId': {
    ...customer,
    summary: 'Edit the original message',
    body: text,
    response: changed,
  },
  'POST /brands/:brandId/customer-tickets/:ticketId/close': {
    ...customer,
    openToBlocked: true,
    summary: 'Close a ticket',
    body: claim,
    response: changed,
  },
  'GET /brands/:brandId/customer-tickets/:ticketId/replies': {
    ...customer,
    openToBlocked: true,
    outdatedBy: ['ticket'],
    summary: "A ticket's public replies, oldest first",
    response: z.object({ replies: z.array(publicReply) }),
  },
  'POST /brands/:brandId/customer-tickets/:ticketId/replies': {
    ...customer,
    summary: 'Reply',
    body: text,
    uploads: attachments,
    status: 201,
    idempotent: true,
    response: done.extend({ reply: publicReply }),
  },
  'GET /brands/:brandId/customer-tickets/:ticketId/replies/:replyId/can-edit': {
    ...customer,
    openToBlocked: true,
    outdatedBy: ['ticket'],
    summary: 'Whether the customer may edit a reply, and if not, why',
    response: editPermission,
  },
  'PATCH /brands/:brandId/customer-tickets/:ticketId/replies/:replyId': {
    ...customer,
    summary: "Edit the customer's latest reply",
    body: text,
    response: done.extend({ reply: publicReply }),
  },
  'POST /check-invitation-status': {
    scope: 'public',
    summary: 'Whether the bearer of a customer or staff token is invited. A kiosk session is never told',
    body: z.object({ brandId: id.optional() }),
    response: z.object({ hasPendingInvitation: z.boolean(), invitation: invitation.nullable() }),
  },
} satisfies Contracts;
