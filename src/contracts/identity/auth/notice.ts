/** How long the holder of a brand or account has to object before the operator's act takes effect. */
export const NOTICE_DAYS = 7;
