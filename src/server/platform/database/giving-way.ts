import pg from 'pg';

/** How long the statements of one task may follow one another before others are heard. */
const SLICE_MS = 3;

type Connected = (error: Error | undefined, client: pg.PoolClient | undefined, done: () => void) => void;

/**
 * The embedded database answers at once, so a loop over statements would never return to the event loop, and no
 * other request would even be read. This pool makes such a loop wait its turn before each statement or transaction,
 * while it holds no connection. A long job therefore needs only to keep each transaction short.
 */
export class GivingWayPool extends pg.Pool {
  private sliceEndsAt: number | undefined;

  override connect(): Promise<pg.PoolClient>;
  override connect(callback: Connected): void;
  override connect(callback?: Connected): Promise<pg.PoolClient> | void {
    if (!callback) return this.turn().then(() => super.connect());
    void this.turn().then(() => super.connect(callback));
  }

  private async turn(): Promise<void> {
    if (this.sliceEndsAt !== undefined && performance.now() > this.sliceEndsAt) {
      // Whoever is heard next has a whole slice.
      this.sliceEndsAt = undefined;
      await new Promise(setImmediate);
    }
    if (this.sliceEndsAt !== undefined) return;
    const endsAt = (this.sliceEndsAt = performance.now() + SLICE_MS);
    setImmediate(() => {
      if (this.sliceEndsAt === endsAt) this.sliceEndsAt = undefined;
    });
  }
}
