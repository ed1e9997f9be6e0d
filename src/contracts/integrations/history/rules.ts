export const HISTORY_LIMITS = {
  megabytes: 1024,
  /** Characters of one message. */
  message: 200_000,
  /** Messages of one ticket. */
  thread: 5000,
  /** An archive may unpack to this, and to no more than `packing` times its own size. */
  unpackedMegabytes: 4096,
  packing: 100,
  archivedFiles: 100_000,
  /** Of each table in an archive but its tickets, customers and ratings. */
  listRows: 10_000,
  listMegabytes: 100,
  /** How long the rows that could not be read are kept. */
  rejectedDays: 7,
} as const;
export const HISTORY_BYTES = HISTORY_LIMITS.megabytes * 1024 * 1024;

export const HISTORY_SOURCES = ['csv', 'jsonl', 'archive'] as const;
export type HistorySource = (typeof HISTORY_SOURCES)[number];

/** What a CSV file can hold, and what each of its columns can. */
export const HISTORY_FIELDS = {
  tickets: {
    created_at: 'Date opened',
    avatar: "Customer's avatar",
    avatar_uuid: "Customer's UUID",
    subject: 'Subject',
    message: 'Message',
    status: 'Status',
    number: 'Old number',
    priority: 'Priority',
    tags: 'Tags',
    email: 'E-mail',
    agent: 'Staff member',
    reply: 'Their answer',
    note: 'Internal note',
    updated_at: 'Date last changed',
    time: 'Time, if separate',
  },
  saved_replies: { name: 'Name', message: 'Message' },
  faqs: { question: 'Question', answer: 'Answer' },
} as const;
export type Contents = keyof typeof HISTORY_FIELDS;
export type HistoryField = { [Each in Contents]: keyof (typeof HISTORY_FIELDS)[Each] }[Contents];

export const CONTENT_LABELS: Record<Contents, string> = {
  tickets: 'Tickets',
  saved_replies: 'Saved replies',
  faqs: 'FAQs',
};

export const PRESETS = ['google_forms', 'osticket', 'rezdesk', 'other'] as const;
export type Preset = (typeof PRESETS)[number];

/** What another desk's status can mean here. */
export const MEANINGS = {
  open: 'Open, waiting for you',
  waiting: 'In Progress, waiting for the customer',
  resolved: 'Resolved',
  closed: 'Closed',
  archived: 'Archived',
  trash: 'Trash',
} as const;
export type Meaning = keyof typeof MEANINGS;
