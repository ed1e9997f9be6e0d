export const BLOCK_REASON_LIMIT = 200;
