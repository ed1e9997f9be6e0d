const SECOND_LIFE = ['Production', 'Testing'];

/** OpenSimulator has few workers for its scripts' requests, so one that the desk holds keeps the others waiting. */
export const mayHoldRequest = (shard: string | undefined): boolean => !shard || SECOND_LIFE.includes(shard);

export const MAX_HOLD_SECONDS = 20;
