import { RESTORE_DAYS } from '#contracts/billing/terms.ts';

/** Facts about the software, for the operator to write a privacy page from. */
export const STORED_DATA: [about: string, what: string][] = [
  [
    'Staff',
    "Avatar name and UUID, a hash of the password, the key of any authenticator app and hashes of its recovery codes, preferences, each session's browser and times, notifications, the versions of these pages that they accepted, and any ban with its reason. Deleting an account keeps its name in the history of tickets and teams.",
  ],
  [
    'Customers',
    "For each brand: avatar name and UUID, language, tickets, replies, what they send the store’s avatar, images, ratings, an email address if they give one, the team's notes about them, and any block. A brand can export or erase a customer.",
  ],
  [
    'Sales',
    'What brands record or import: buyer, recipient, product, price and transaction id, with redeliveries and refunds. Of an erased buyer, keyed hashes of their UUID, name and order ids, which keep old sales from naming them again.',
  ],
  [
    'Money',
    'Each payment, transfer and purchase in L$, by avatar UUID or brand. The ledger is never deleted.',
  ],
  [
    'Brands',
    `Profile, team, settings, articles, audit log, what visitors searched for in vain, and each paired object's owner and place. A deleted brand is kept for ${RESTORE_DAYS} days.`,
  ],
  ['IMs', 'The text until it is sent, for 14 days at most. Who it went to and when, for up to 44 days.'],
  ['Reports about stores', 'The message, and the name that its sender typed.'],
  [
    'IP addresses',
    "Used to limit requests, and never written to the desk's log. For a day, a keyed hash of a reporter's address. Your proxy and host may keep their own logs.",
  ],
  [
    'In the browser',
    'The session, drafts, theme and language, and cookies for signing in. No trackers, and nothing is loaded from other sites.',
  ],
  [
    'Sent elsewhere',
    "IMs go through Second Life. A brand's webhooks, Discord alerts and forwarded sales go where that brand sends them.",
  ],
  ['Backups', 'A copy of all of this, until the backup is removed.'],
];
