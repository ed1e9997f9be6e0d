import { misspeltPlaceholders, tidyPlaceholders } from '#contracts/platform/placeholders.ts';

export const REPLY_PLACEHOLDERS = {
  FIRST_NAME: "The customer's first name",
  CUSTOMER_NAME: "The customer's full name",
  AGENT_NAME: 'Whoever sends the reply',
  BRAND_NAME: "The brand's name",
  TICKET_ID: "The ticket's number",
  SUBJECT: "The ticket's subject",
} as const;

const PLACEHOLDER = /\[([A-Z][A-Z_]+)\]/g;

export function placeholderProblem(text: string): string | undefined {
  const [unknown] = misspeltPlaceholders(text, REPLY_PLACEHOLDERS);
  return unknown && `${unknown} is not a placeholder that a reply can use`;
}

export interface Addressed {
  id: number;
  subject: string;
  brand_name: string;
  customer_avatar_name: string;
}

/** Fills in one pass, so a value that looks like a placeholder stays as it is. */
export function fillReply(text: string, ticket: Addressed, agentName: string): string {
  const values: Record<string, string | undefined> = {
    FIRST_NAME: ticket.customer_avatar_name.replace(/ .*/, ''),
    CUSTOMER_NAME: ticket.customer_avatar_name,
    AGENT_NAME: agentName,
    BRAND_NAME: ticket.brand_name,
    TICKET_ID: String(ticket.id),
    SUBJECT: ticket.subject,
  } satisfies Record<keyof typeof REPLY_PLACEHOLDERS, string>;
  return tidyPlaceholders(text, REPLY_PLACEHOLDERS).replace(
    PLACEHOLDER,
    (whole, name: string) => values[name] ?? whole,
  );
}
