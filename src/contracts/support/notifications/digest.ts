/** How long a member's ticket alerts may be gathered into one IM. */
export const DIGEST_HOURS = [1, 4, 12, 24] as const;
