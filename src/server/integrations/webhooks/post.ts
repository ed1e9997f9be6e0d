import { once } from 'node:events';
import { isIP, type Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { SECOND } from '#contracts/platform/time.ts';
import type { Clock } from '#server/platform/clock.ts';
import { hostOf, isPublicAddress, looksPublic } from './addresses.ts';
import { network } from './network.ts';

export const TIME_LIMIT = 20 * SECOND;
const MAX_ANSWER_BYTES = 4096;

export interface Message {
  url: string;
  headers?: Record<string, string>;
  /** Without one, the request is a GET. */
  body?: string;
  /** Replaces the address's own, byte for byte. */
  query?: string;
}

export interface Answer {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  /** The start of the body. */
  text: string;
}

/** No answer came. The message is for the brand's delivery log. */
export class Unreachable extends Error {
  constructor(
    message: string,
    /** Trying again would not help. */
    readonly isFinal = false,
  ) {
    super(message);
  }
}

const notPublic = (): Unreachable => new Unreachable('The address is not on the public internet.', true);

async function publicAddressesOf(url: URL): Promise<string[]> {
  if (!looksPublic(url)) throw notPublic();
  const host = hostOf(url);
  const addresses = isIP(host) ? [host] : await network.resolve(host);
  if (addresses.length === 0) throw new Unreachable(`No server was found for ${host}.`);
  if (!addresses.every(isPublicAddress)) throw notPublic();
  return addresses;
}

async function startOf(body: Readable): Promise<string> {
  let start = Buffer.alloc(0);
  for await (const chunk of body as AsyncIterable<Buffer>) {
    start = Buffer.concat([start, chunk]);
    if (start.length >= MAX_ANSWER_BYTES) break;
  }
  return start.toString('utf8', 0, MAX_ANSWER_BYTES);
}

/** The client is handed an open socket, so it never looks the name up a second time, and follows no redirect. */
async function exchange(
  httpSocket: Socket,
  url: URL,
  message: Message,
  signal: AbortSignal,
): Promise<Answer> {
  const { buildConnector, Client } = await import('undici');
  const secure = buildConnector({ ca: network.ca });
  const client = new Client(url.origin, {
    connect: (options, done) => secure({ ...options, httpSocket }, done),
  });
  try {
    const { statusCode, headers, body } = await client.request({
      method: message.body === undefined ? 'GET' : 'POST',
      path: url.pathname + (message.query === undefined ? url.search : `?${message.query}`),
      headers: {
        ...(message.body !== undefined && { 'content-type': 'application/json' }),
        'user-agent': 'Rezdesk',
        ...message.headers,
      },
      body: message.body,
      signal,
    });
    // The status says whether it was delivered, even if the rest never comes.
    return { status: statusCode, headers, text: await startOf(body).catch(() => '') };
  } finally {
    void client.destroy();
  }
}

/** Posts to a public https address, within the time limit. Throws `Unreachable` when there is no answer. */
export async function post(clock: Clock, message: Message): Promise<Answer> {
  const url = new URL(message.url);
  const timeUp = new AbortController();
  const { signal } = timeUp;
  let socket: Socket | undefined;
  const cancel = clock.after(TIME_LIMIT, () => {
    timeUp.abort();
    socket?.destroy();
  });
  try {
    const addresses = await publicAddressesOf(url);
    signal.throwIfAborted();
    // An error between connecting and the handshake shows as a failed handshake. Unheard, it would end the process.
    socket = network.dial(addresses, Number(url.port || 443)).on('error', () => {});
    await once(socket, 'connect', { signal });
    return await exchange(socket, url, message, signal);
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    if (signal.aborted) throw new Unreachable(`No answer came within ${TIME_LIMIT / SECOND} seconds.`);
    throw new Unreachable(
      `The connection failed (${(error as NodeJS.ErrnoException).code ?? 'no reason given'}).`,
    );
  } finally {
    cancel();
    socket?.destroy();
  }
}
