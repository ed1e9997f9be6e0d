/** The only source of time for the server. The demo skips it ahead, and tests move it by hand. */
export interface Clock {
  now(): Date;
  /** Calls back once, after `ms` on this clock. Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => new Date(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};
