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
import type { CustomerRow, LinkSource } from '../customers/schema.ts';
import { passForIm } from '../customers/strangers.ts';
import type { Staff } from './actors.ts';
import { ticketUpdate } from './announce.ts';
import type { LoadedTicket } from './queries.ts';
import type { TicketRow } from './schema.ts';

const REPLY_PREVIEW = 100;

interface News {
  /** The text of a public reply. */
  reply?: string;
  /** Whether the reply has images, which only its page can show. */
  hasImages?: boolean;
  /** Whether to say what the status is now. */
  status?: boolean;
}

/** Whether the customer has been talking to the store's avatar about it, and so looks for the answer in that window. */
const isInImWindow = ({ channel, id }: TicketRow, { last_im }: CustomerRow): boolean =>
  channel === 'im' || channel === 'notecard' || last_im?.ticket_id === id;

/** IMs the customer, with a link that opens the ticket. Returns the outbox job that tells of the reply. */
export async function tellCustomer(
  tx: Tx,
  brand: BrandRow,
  { ticket, customer }: LoadedTicket,
  { reply, hasImages, status }: News,
): Promise<number | undefined> {
  if (!brand.inworld_notifications_enabled || !takesIms(customer)) return undefined;

  const language = languageOf(customer);
  const byAvatar = brand.has_store_avatar && isInImWindow(ticket, customer);
  const pass = sendsIms(brand) ? await passForIm(tx, brand, customer, { byAvatar }) : {};
  if (!pass) return undefined;
  const linkBy = (source: LinkSource): Promise<string> => createCustomerLink(tx, customer, source, ticket.id);
  const link = await linkBy(byAvatar ? 'store_avatar' : 'relay');
  const im = {
    ...pass,
    language,
    linkForAvatar: () => (byAvatar ? link : linkBy('store_avatar')),
    to: customer.avatar_uuid,
    mergeKey: `ticket:${ticket.id}`,
    values: {
      TICKET_ID: String(ticket.id),
      STATUS: say(language, `portal.status.${customerStatus(ticket.status)}`),
      MESSAGE: previewOf(reply?.trim() ?? '', REPLY_PREVIEW),
      FULL_MESSAGE: reply?.trim(),
      DIRECT_LINK: link,
    },
  };
  const jobId = reply
    ? await sendTemplate(tx, brand, {
        ...im,
        type: 'new_reply',
        byAvatar: byAvatar && `${brand.name} #${ticket.id}: ${reply.trim()}${hasImages ? `\n${link}` : ''}`,
        onSent: await ticketUpdate(tx, ticket),
      })
    : undefined;
  if (status) await sendTemplate(tx, brand, { ...im, type: 'status_change', byAvatar });
  return jobId;
}

/** Tells a customer of a ticket that they did not open themselves. */
export async function tellOfOpening(
  tx: Tx,
  { brand, user }: Staff,
  { ticket, customer }: LoadedTicket,
): Promise<void> {
  const pass = sendsIms(brand) && takesIms(customer) && (await passForIm(tx, brand, customer));
  if (!pass) return;
  await queueIm(tx, {
    ...pass,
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
