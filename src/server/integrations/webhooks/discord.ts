import { METHOD_LABELS, REFUND_STATUS_LABELS } from '#contracts/commerce/refunds/rules.ts';
import { EVENT_LABELS } from '#contracts/integrations/webhooks/events.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { shortenToBytes } from '#contracts/platform/text.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '#contracts/support/tickets/status.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { VERSION } from '#server/platform/package-root.ts';
import type { Payload, SentPurchase, SentRedelivery, SentRefund, SentTicket } from './payload.ts';
import { post, type Answer } from './post.ts';

const TEAL = 0x2dd4bf;

/**
 * In bytes, before escaping, which at most doubles them. That keeps within Discord's limits: 4,096 characters
 * for a description, 1,024 for a field, 256 for an author and 6,000 in all.
 */
const ROOM = { subject: 400, message: 1200, field: 200, name: 200, threadName: 100 };

/** Someone's text as Discord must show it: with no formatting, link or mention in it. */
function plain(text: string, bytes: number): string {
  return shortenToBytes(text.trim(), bytes)
    .replace(/[\\*_~`|<>#\-[\]:]/g, '\\$&')
    .replaceAll('@', '@\u200b');
}

/** One with nothing in it is left out, as Discord would refuse the alert. */
const inlineFields = (fields: Record<string, string | undefined>): object[] =>
  Object.entries(fields)
    .map(([name, text = '']) => ({ name, value: plain(text, ROOM.field), inline: true }))
    .filter(({ value }) => value !== '');

function fieldsOf(ticket: SentTicket, previous: Payload['data']['previous'] = {}): object[] {
  const moved = (from: string | undefined, to: string): string => (from ? `${from} → ${to}` : to);
  const fields = {
    Customer: ticket.customer_avatar_name,
    Status: moved(previous.status && STATUS_LABELS[previous.status], STATUS_LABELS[ticket.status]),
    Priority: moved(
      previous.priority && PRIORITY_LABELS[previous.priority],
      PRIORITY_LABELS[ticket.priority],
    ),
    'Assigned to': ticket.assigned_to_name ?? 'Nobody',
    Tags: ticket.tags.join(', '),
  };
  return inlineFields(fields);
}

function aboutTicket({ type, data }: Payload, ticket: SentTicket): object {
  const { rating, message = rating?.comment } = data;
  const lines = [
    `**${plain(ticket.subject, ROOM.subject)}**`,
    rating && '★'.repeat(rating.stars).padEnd(5, '☆'),
    message && plain(message, ROOM.message),
  ];
  return {
    title: `${EVENT_LABELS[type]} · #${ticket.id}`,
    url: ticket.url,
    description: lines.filter(Boolean).join('\n'),
    fields: fieldsOf(ticket, data.previous),
  };
}

const REQUESTERS = { staff: 'The team', customer: 'The customer, on the portal', desk: 'A rule' };

function aboutRedelivery(
  { type, data: { ticket } }: Payload,
  { item_name, recipient, requested_by }: SentRedelivery,
): object {
  return {
    title: `${EVENT_LABELS[type]}${ticket ? ` · #${ticket.id}` : ''}`,
    url: ticket?.url,
    description: `**${plain(item_name, ROOM.subject)}**`,
    fields: inlineFields({ 'Offered to': recipient.name, 'Asked for by': REQUESTERS[requested_by] }),
  };
}

function aboutPurchase({ type }: Payload, { product, price_l, payer, recipient }: SentPurchase): object {
  const fields = { Price: lindens(price_l), Payer: payer.name, Recipient: recipient.name };
  return {
    title: EVENT_LABELS[type],
    description: `**${plain(product.name, ROOM.subject)}**`,
    fields: inlineFields(fields),
  };
}

function aboutRefund(
  { data: { ticket, purchase } }: Payload,
  { status, method, amount_l }: SentRefund,
): object {
  const fields = { Amount: lindens(amount_l), To: purchase?.payer.name, How: METHOD_LABELS[method] };
  return {
    title: `Refund: ${REFUND_STATUS_LABELS[status].toLowerCase()}${ticket ? ` · #${ticket.id}` : ''}`,
    url: ticket?.url,
    description: purchase && `**${plain(purchase.product.name, ROOM.subject)}**`,
    fields: inlineFields(fields),
  };
}

function subjectOf(payload: Payload): object {
  if (payload.data.redelivery) return aboutRedelivery(payload, payload.data.redelivery);
  if (payload.data.refund) return aboutRefund(payload, payload.data.refund);
  const { ticket, purchase } = payload.data;
  if (purchase) return aboutPurchase(payload, purchase);
  if (ticket) return aboutTicket(payload, ticket);
  return { title: EVENT_LABELS.ping, description: 'Alerts from this help desk will arrive here.' };
}

function embedOf(payload: Payload): object {
  const { brand, actor } = payload.data;
  return {
    ...subjectOf(payload),
    // Discord formats neither of these.
    author: actor.name ? { name: shortenToBytes(actor.name, ROOM.name) } : undefined,
    footer: { text: shortenToBytes(brand.name, ROOM.name) },
    color: TEAL,
    timestamp: payload.timestamp,
  };
}

/** How Discord refuses a message to a forum channel that names no thread. */
const NEEDS_THREAD = /"code":\s*220001\b/;

/** In a forum channel, which only Discord's answer shows it to be, the alert opens a post with this title. */
export async function postEmbed(
  { clock, config }: Desk,
  url: string,
  embed: object,
  title: string,
): Promise<Answer> {
  const headers = { 'user-agent': `DiscordBot (${config.publicUrl}, ${VERSION})` };
  const send = (more?: object): Promise<Answer> =>
    post(clock, {
      url,
      headers,
      body: JSON.stringify({ embeds: [embed], allowed_mentions: { parse: [] }, ...more }),
    });
  const answer = await send();
  if (answer.status !== 400 || !NEEDS_THREAD.test(answer.text)) return answer;
  return send({ thread_name: shortenToBytes(title, ROOM.threadName) });
}

export function postToDiscord(desk: Desk, url: string, payload: Payload): Promise<Answer> {
  const { ticket } = payload.data;
  return postEmbed(
    desk,
    url,
    embedOf(payload),
    ticket ? `#${ticket.id} ${ticket.subject}` : EVENT_LABELS[payload.type],
  );
}
