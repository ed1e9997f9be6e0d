/** The places in the manual that screens link to: a page of docs/merchant, and perhaps a heading. */
export const HELP_TOPICS = [
  'help-centre',
  'help-centre#publish-an-article',
  'hours-and-rules',
  'hours-and-rules#write-a-rule',
  'importing-history',
  'insights',
  'insights#read-the-audit-log',
  'messages',
  'messages#hear-of-tickets-in-discord',
  'paying',
  'portal',
  'purchases',
  'queue',
  'redelivery',
  'refunds',
  'sales',
  'setup',
  'store-avatar',
  'team',
  'team#let-representatives-see-more',
  'team#look-after-your-account',
  'team#transfer-or-delete-a-brand',
  'tickets',
  'tickets#use-saved-replies',
] as const;

export type HelpTopic = (typeof HELP_TOPICS)[number];
