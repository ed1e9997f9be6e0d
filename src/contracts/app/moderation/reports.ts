export const REPORT_KINDS = ['impersonation', 'spam', 'fraud', 'other'] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

export const REPORT_LIMITS = { message: 1000, contact: 100 };
