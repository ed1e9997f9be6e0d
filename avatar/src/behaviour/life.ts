import type { Post } from './desk-link.ts';
import type { Memory } from './memory.ts';
import type { Session, Viewer } from './viewer.ts';

export const SECOND = 1000;

export interface Clock {
  now(): Date;
  /** Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

export interface Surroundings {
  viewer: Viewer;
  post: Post;
  clock: Clock;
  /** The one-time code that pairs it. */
  code: string;
  log(message: string): void;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** What the avatar's tasks share, and how each waits for the others. */
export class Life {
  session: Session | undefined;
  /** Why there is no session. */
  problem = '';
  isOver = false;
  private readonly waiters = new Set<() => void>();

  constructor(
    readonly around: Surroundings,
    readonly memory: Memory,
  ) {}

  now(): number {
    return this.around.clock.now().getTime();
  }

  /** Has every waiting task look again. */
  changed(): void {
    for (const look of this.waiters) look();
  }

  async remember(): Promise<void> {
    await this.memory.save();
    this.changed();
  }

  /** Resolves with what `find` finds, or with nothing once the avatar stops. */
  until<T>(find: () => T | undefined | false): Promise<T | undefined> {
    return new Promise((resolve) => {
      const look = (): void => {
        const found = this.isOver ? undefined : find() || undefined;
        if (!found && !this.isOver) return;
        this.waiters.delete(look);
        resolve(found);
      };
      this.waiters.add(look);
      look();
    });
  }

  async pause(ms: number): Promise<void> {
    let isDue = false;
    const cancel = this.around.clock.after(ms, () => {
      isDue = true;
      this.changed();
    });
    await this.until(() => isDue);
    cancel();
  }
}

export const growing = (first: number, longest: number, failures: number): number =>
  Math.min(longest, first * 2 ** (failures - 1));
