import { previewOf } from '#contracts/platform/links.ts';
import { customerStatus } from '#contracts/support/tickets/status.ts';
import { sendsIms } from '#server/brands/brand/policy.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { sendTemplate } from '#server/brands/templates/send-template.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { say } from '#server/platform/languages/say.ts';
import { languageOf } from '../customers/language.ts';
import { createCustomerLink } from '../customers/links.ts';
import { takesIms } from '../customers/queries.ts';
import { mayIm } from '../customers/strangers.ts';
import type { Staff } from './actors.ts';
import { ticketUpdate } from './announce.ts';
import type { LoadedTicket } from './queries.ts';

const REPLY_PREVIEW = 100;

interface News {
  /** The text of a public reply. */
  reply?: string;
  /** Whether to say what the status is now. */
  status?: boolean;
}

/** IMs the customer, with a link that opens the ticket. Returns the outbox job that tells of the reply. */
export async function tellCustomer(
  tx: Tx,
  brand: BrandRow,
  { ticket, customer }: LoadedTicket,
  { reply, status }: News,
): Promise<number | undefined> {
  if (!brand.inworld_notifications_enabled || !takesIms(customer)) return undefined;
  if (sendsIms(brand) && !(await mayIm(tx, brand, customer))) return undefined;
  const language = languageOf(customer);
  const im = {
    language,
    to: customer.avatar_uuid,
    mergeKey: `ticket:${ticket.id}`,
    values: {
      TICKET_ID: String(ticket.id),
      STATUS: say(language, `portal.status.${customerStatus(ticket.status)}`),
      MESSAGE: previewOf(reply?.trim() ?? '', REPLY_PREVIEW),
      FULL_MESSAGE: reply?.trim(),
      DIRECT_LINK: await createCustomerLink(tx, customer, 'relay', ticket.id),
    },
  };
  const jobId = reply
    ? await sendTemplate(tx, brand, { ...im, type: 'new_reply', onSent: await ticketUpdate(tx, ticket) })
    : undefined;
  if (status) await sendTemplate(tx, brand, { ...im, type: 'status_change' });
  return jobId;
}

/** Tells a customer of a ticket that they did not open themselves. */
export async function tellOfOpening(
  tx: Tx,
  { brand, user }: Staff,
  { ticket, customer }: LoadedTicket,
): Promise<void> {
  if (!sendsIms(brand) || !takesIms(customer) || !(await mayIm(tx, brand, customer))) return;
  await queueIm(tx, {
    brandId: brand.id,
    to: customer.avatar_uuid,
    text: say(languageOf(customer), 'im.opened', {
      brand: brand.name,
      agent: user.avatar_name,
      id: ticket.id,
      subject: ticket.subject,
    }),
    link: await createCustomerLink(tx, customer, 'relay', ticket.id),
    mergeKey: `ticket:${ticket.id}`,
  });
}
