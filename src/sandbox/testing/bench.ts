import { later } from '#contracts/platform/time.ts';
import { ManualClock } from '#server/testing/clock.ts';
import { Grid, type GridOptions } from '../grid/grid.ts';

/** A grid with no desk, and one prim on it to try scripts in. */
export function createBench(options: Partial<GridOptions> = {}) {
  const clock = new ManualClock();
  const faults: string[] = [];
  const grid = new Grid({
    clock,
    network: async ({ body }) => ({ status: 200, body }),
    onFault: (fault) => faults.push(fault),
    ...options,
  });
  const owner = grid.addAvatar('Sample Owner');
  const prim = grid.rez({ name: 'Prim', owner: owner.uuid });
  return {
    clock,
    grid,
    faults,
    owner,
    prim,
    said: () => owner.inbox.map(({ text }) => text),
    /** Saves a script whose `state_entry` runs `entry`, and runs it until it first sleeps. */
    start(entry: string, { handlers = '', globals = '', name = 'Script' } = {}) {
      const script = prim.saveScript(name, `${globals} default { state_entry() { ${entry} } ${handlers} }`);
      clock.advance(0);
      return script;
    },
    async runFor(ms: number) {
      const end = later(clock.now(), ms);
      await clock.settle();
      while (clock.now() < end) await clock.step(end);
    },
  };
}
