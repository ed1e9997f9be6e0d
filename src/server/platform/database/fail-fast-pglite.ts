import { PGlite } from '@electric-sql/pglite';
import { DatabaseDown } from './outage.ts';

/** The corner of PGlite's WebAssembly module that this leans on. */
interface Internals {
  _PostgresMainLoopOnce: () => void;
  stackRestore: (pointer: number) => void;
  FS: { streams: ({ nfd?: number } | null)[]; close: (stream: object) => void };
}

/** The exit status by which PostgreSQL reports an ordinary error in a statement. */
const STATEMENT_FAILED = 100;

const stopped = (cause: unknown): DatabaseDown =>
  new DatabaseDown('The embedded database stopped, as it does when its disk is full or refuses writes', {
    cause,
  });

/**
 * PostgreSQL aborts when it cannot write its log. PGlite swallows that and calls it again without end, which hangs
 * the process. This one dies instead, and fails every later statement.
 */
export class FailFastPGlite extends PGlite {
  failure: DatabaseDown | undefined;
  private isWatched = false;

  override execProtocolRawSync(message: Uint8Array): Uint8Array {
    if (this.failure) throw this.failure;
    if (!this.isWatched) this.watch(this.Module as unknown as Internals);
    try {
      return super.execProtocolRawSync(message);
    } catch (error) {
      throw (this.failure ??= stopped(error));
    }
  }

  /** A dead instance cannot close, and must never write again. */
  abandon(): void {
    const { FS } = this.Module as unknown as Internals;
    for (const stream of FS.streams) if (stream?.nfd !== undefined) FS.close(stream);
  }

  private watch(module: Internals): void {
    this.isWatched = true;
    const { _PostgresMainLoopOnce: step } = module;
    module._PostgresMainLoopOnce = () => {
      try {
        step();
      } catch (error) {
        const { name, status } = Object(error) as { name?: string; status?: number };
        if (
          error instanceof WebAssembly.RuntimeError ||
          (name === 'ExitStatus' && status !== STATEMENT_FAILED)
        ) {
          const failure = (this.failure = stopped(error));
          // The first thing that PGlite's handler calls, and the only way out of its loop.
          module.stackRestore = () => {
            throw failure;
          };
        }
        throw error;
      }
    };
  }
}
