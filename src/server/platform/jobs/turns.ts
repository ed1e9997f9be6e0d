/** Runs `work` when it is `party`'s turn. */
export type Turns = <T>(party: number, work: () => Promise<T>) => Promise<T>;

/** Runs one piece of work at a time. Parties take turns, so one waits for at most one piece of each other's. */
export function createTurns(): Turns {
  /** In the order of their turns. The first is being served. */
  const waiting = new Map<number, (() => void)[]>();

  function finish(party: number, queue: (() => void)[]): void {
    queue.shift();
    waiting.delete(party);
    if (queue.length > 0) waiting.set(party, queue);
    const [next] = waiting.values();
    next?.[0]?.();
  }

  return async (party, work) => {
    const queue = waiting.get(party) ?? [];
    await new Promise<void>((start) => {
      queue.push(start);
      if (waiting.size === 0) start();
      waiting.set(party, queue);
    });
    try {
      return await work();
    } finally {
      finish(party, queue);
    }
  };
}
