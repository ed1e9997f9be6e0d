import { Duplex } from 'node:stream';
import { protocol, type PGlite } from '@electric-sql/pglite';

/** PostgreSQL's AuthenticationOk and ReadyForQuery. */
const WELCOME = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I', 'latin1');
const READY = 'Z'.charCodeAt(0);

/** PGlite has one session for good, so a new connection must clear what the last one left. */
const RESET = protocol.serialize.query('rollback; deallocate all');

/** After an error PGlite says twice that it is ready, and the driver would take that for the next answer. */
function withOneReady(answer: Buffer): Buffer {
  for (let at = 0, end = 0; at < answer.length; at = end) {
    end = at + 1 + answer.readUInt32BE(at + 1);
    if (answer[at] === READY && end < answer.length)
      return withOneReady(Buffer.concat([answer.subarray(0, at), answer.subarray(end)]));
  }
  return answer;
}

async function exchange(database: PGlite, request: Uint8Array): Promise<Buffer> {
  const parts: Buffer[] = [];
  await database.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (part) => void parts.push(Buffer.from(part)),
  });
  return withOneReady(Buffer.concat(parts));
}

/**
 * Lets the `pg` driver talk to PGlite inside this process. PGlite's own client plans every statement anew and
 * takes several calls over it; this way both engines share one driver, and its prepared statements.
 */
export class PgliteSocket extends Duplex {
  private database: PGlite | undefined;
  private readonly open: () => Promise<PGlite>;

  constructor(open: () => Promise<PGlite>) {
    super({ allowHalfOpen: false });
    this.open = open;
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  // The driver calls these on any socket.
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  /** The driver writes each statement's messages in one batch. Its first is the greeting. */
  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const answer = this.database
      ? exchange(this.database, Buffer.concat(chunks.map(({ chunk }) => chunk)))
      : this.greet();
    answer.then((bytes) => {
      done();
      this.push(bytes);
    }, done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  private async greet(): Promise<Buffer> {
    this.database = await this.open();
    await exchange(this.database, RESET);
    return WELCOME;
  }
}
