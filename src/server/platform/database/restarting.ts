import type { PGlite } from '@electric-sql/pglite';
import { SECOND } from '#contracts/platform/time.ts';
import { DatabaseDown } from './outage.ts';
import type { MortalPGlite } from './stoppable-pglite.ts';

/** Starting blocks the process for a moment, so it is not tried for every request. */
const RETRY_PAUSE = 2 * SECOND;

export interface Instance {
  alive: () => Promise<PGlite>;
  close: () => Promise<void>;
}

/** Holds a PGlite, and starts another in its place when it has died. That one recovers from its log. */
export function reviving(first: MortalPGlite, start: () => Promise<MortalPGlite>): Instance {
  let current = first;
  let attempt: Promise<MortalPGlite> | undefined;

  async function revive(): Promise<MortalPGlite> {
    try {
      current.abandon();
      current = await start();
      attempt = undefined;
      return current;
    } catch (cause) {
      setTimeout(() => (attempt = undefined), RETRY_PAUSE).unref();
      throw new DatabaseDown('The embedded database stopped, and cannot start again yet', { cause });
    }
  }

  return {
    alive: async () => (current.death ? (attempt ??= Promise.resolve().then(revive)) : current),
    async close() {
      await attempt?.catch(() => {});
      if (current.death) current.abandon();
      else await current.close();
    },
  };
}
