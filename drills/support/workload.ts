import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { api, Refused } from './api.ts';
import { signInAtKiosk, type Cast } from './cast.ts';
import { until } from './stage.ts';

export interface Write {
  kind: 'ticket' | 'reply' | 'payment';
  serial: number;
  /** The text of a ticket or a reply, or the payer of a payment. */
  marker: string;
  acknowledged: boolean;
}

const WORKERS = 6;
/** One write in this many is tried once and then given up, so it must be there whole or not at all. */
const GIVEN_UP = 3;

/** The pixels of the image that goes with a write. No two writes have the same. */
export const pixelsOf = (serial: number): Buffer => Buffer.alloc(48 * 48 * 3, `${serial} `);

const imageOf = (serial: number): Promise<Buffer> =>
  sharp(pixelsOf(serial), { raw: { width: 48, height: 48, channels: 3 } })
    .png()
    .toBuffer();

/** Customers who sign in and open a ticket with an image, staff who answer with another, and payments. */
export class Workload {
  readonly writes: Write[] = [];
  /** How often each kind of failure was met: a 503 by its code, or else `no answer`. */
  readonly failures = new Map<string, number>();
  inFlight = 0;
  private isStopping = false;
  private readonly workers: Promise<void>[];

  constructor(
    private readonly cast: Cast,
    private readonly address: () => string,
  ) {
    this.workers = Array.from({ length: WORKERS }, async () => {
      while (!this.isStopping) await this.visit();
    });
  }

  /** Resolves once a write of each kind that began after this call has been acknowledged. */
  async isServed(): Promise<void> {
    const start = this.writes.length;
    const kinds = (): Set<string> =>
      new Set(this.writes.slice(start).flatMap((write) => (write.acknowledged ? [write.kind] : [])));
    await until('the desk takes every kind of write', () => kinds().size === 3);
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    await Promise.all(this.workers);
  }

  /** Any answer of no but a 503 fails the drill. */
  private async attempt<T>(
    call: (base: string) => Promise<T>,
    { retries = true } = {},
  ): Promise<T | undefined> {
    do {
      try {
        return await call(this.address());
      } catch (error) {
        if (error instanceof Refused && error.status !== 503) throw error;
        const kind = error instanceof Refused ? error.code : 'no answer';
        this.failures.set(kind, (this.failures.get(kind) ?? 0) + 1);
        await sleep(100);
      }
    } while (retries);
    return undefined;
  }

  private async write<T>(
    kind: Write['kind'],
    call: (base: string, write: Write) => Promise<T>,
  ): Promise<T | undefined> {
    const serial = this.writes.length + 1;
    const write = { kind, serial, marker: randomUUID(), acknowledged: false };
    this.writes.push(write);
    const counted = (base: string): Promise<T> => (
      this.inFlight++,
      call(base, write).finally(() => this.inFlight--)
    );
    const result = await this.attempt(counted, { retries: serial % GIVEN_UP > 0 });
    write.acknowledged = result !== undefined;
    return result;
  }

  private async visit(): Promise<void> {
    const { token, brandId, terminal } = this.cast;
    const customer = await this.attempt((base) => signInAtKiosk(base, this.cast, randomUUID()));
    const opened = await this.write('ticket', async (base, { marker, serial }) =>
      api(base, 'POST /brands/:brandId/customer-tickets', {
        token: customer,
        params: { brandId },
        body: { subject: marker, description: 'Sample' },
        image: await imageOf(serial),
        idempotencyKey: marker,
      }),
    );
    if (opened) {
      await this.write('reply', async (base, { marker, serial }) =>
        api(base, 'POST /brands/:brandId/tickets/:ticketId/replies', {
          token,
          params: { brandId, ticketId: opened.ticket.id },
          body: { message: marker },
          image: await imageOf(serial),
          idempotencyKey: marker,
        }),
      );
    }
    await this.write('payment', (base, { marker, serial }) =>
      terminal.call(base, 'report', [
        ['book', 0, 0],
        ['paid', marker, marker, serial, terminal.owner],
      ]),
    );
  }
}
