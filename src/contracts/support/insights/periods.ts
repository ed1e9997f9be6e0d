/** In days. */
export const INSIGHT_PERIODS = [7, 30, 90] as const;
export type InsightPeriod = (typeof INSIGHT_PERIODS)[number];

export const DEFAULT_INSIGHT_PERIOD: InsightPeriod = 30;

export const HOURS_IN_WEEK = 7 * 24;

/** `answered` is of the tickets that were created in the period. */
export const COUNTED_AS = ['created', 'answered', 'resolved', 'rated'] as const;
