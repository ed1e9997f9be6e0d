import { LIMITS } from '#contracts/platform/limits.ts';
import { tidyPlaceholders } from '#contracts/platform/placeholders.ts';
import { fitsLimit } from '#contracts/platform/text.ts';
import { fillReply, REPLY_PLACEHOLDERS, type Addressed } from '#contracts/support/replies/placeholders.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { invalid } from '#server/platform/refusal.ts';
import type { CustomerRow } from '../customers/schema.ts';
import type { ActingRule, Staff } from './actors.ts';
import type { TicketRow } from './schema.ts';

interface About {
  ticket: Pick<TicketRow, 'id' | 'subject'>;
  customer: Pick<CustomerRow, 'avatar_name'>;
}

const addressed = (brand: BrandRow, { ticket, customer }: About): Addressed => ({
  id: ticket.id,
  subject: ticket.subject,
  brand_name: brand.name,
  customer_avatar_name: customer.avatar_name,
});

/** What a rule writes. It signs as the brand. */
export const filledByRule = ({ brand }: ActingRule, about: About, text: string): string =>
  fillReply(text, addressed(brand, about), brand.name);

/** What a member typed on a ticket, with its placeholders filled. */
export function filledFor({ brand, user }: Staff, about: About, typed: string, limit: number): string {
  const text = fillReply(typed, addressed(brand, about), user.avatar_name);
  if (text !== typed && !fitsLimit(text, limit))
    throw invalid(`With its placeholders filled, the text exceeds ${limit} characters.`);
  return text;
}

/** The same for a ticket that is yet to be opened. */
export function filledForNew(
  staff: Staff,
  { subject, body, customer }: Pick<About, 'customer'> & { subject: string; body: string },
): { subject: string; body: string } {
  const refuse = (field: string, text: string, placeholder: string): void => {
    if (tidyPlaceholders(text, REPLY_PLACEHOLDERS).includes(placeholder))
      throw invalid(`${placeholder} has no value until the ticket is created.`, field);
  };
  refuse('subject', subject, '[SUBJECT]');
  refuse('subject', subject, '[TICKET_ID]');
  refuse('description', body, '[TICKET_ID]');
  const ticket = {
    id: 0,
    subject: filledFor(staff, { ticket: { id: 0, subject }, customer }, subject, LIMITS.subject),
  };
  return { subject: ticket.subject, body: filledFor(staff, { ticket, customer }, body, LIMITS.message) };
}
