export const REPORT_KINDS = ['impersonation', 'spam', 'fraud', 'other'] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

export const REPORT_LIMITS = { message: 1000, contact: 100 };

/** The form's words, which come from the server so that no portal carries them until it is opened. */
export const REPORT_WORDS = [...REPORT_KINDS, 'about', 'kind', 'contact', 'send', 'sent'] as const;
export type ReportWord = (typeof REPORT_WORDS)[number];
