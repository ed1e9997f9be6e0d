/** The messages and notecards that a store's avatar sends in any 24 hours. It leaves room under 4,000 for repeats. */
export const AVATAR_DAILY_BUDGET = 3900;
