import { once } from 'node:events';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import { connect, type AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { network } from '../network.ts';
import { makeCertificate } from './certificate.ts';

/** Counts as public. It is only ever written down: every connection goes to the receiver. */
export const PUBLIC_ADDRESS = '93.184.215.14';

export interface Received {
  url: string;
  headers: IncomingHttpHeaders;
  body: string;
  json: any;
}

/** Leaves webhooks with no way out of this process. The real network is never put back. */
export function cutOffNetwork() {
  network.resolve = () => Promise.resolve([]);
  network.dial = () => {
    throw new Error('Tests dial nothing but their own receiver');
  };
}

/** Starts an https server on loopback for one test. Whatever address the desk dials, it reaches this server. */
export async function startReceiver() {
  const { cert, key } = makeCertificate(['hooks.example.com', 'discord.com']);
  const receiver = {
    received: [] as Received[],
    /** The addresses that the desk believed it was dialling. */
    dialled: [] as string[],
    lookedUp: [] as string[],
    /** What every name resolves to. */
    addresses: [PUBLIC_ADDRESS],
    answer: (response: ServerResponse): unknown => response.writeHead(204).end(),
    answerWith(status: number, body = '', headers: Record<string, string> = {}) {
      receiver.answer = (response) => response.writeHead(status, headers).end(body);
    },
  };
  async function receive(request: IncomingMessage, response: ServerResponse) {
    const body = await text(request);
    receiver.received.push({
      url: request.url!,
      headers: request.headers,
      body,
      json: body && JSON.parse(body),
    });
    receiver.answer(response);
  }
  const server = createServer({ cert, key }, (request, response) => void receive(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  network.ca = cert;
  network.resolve = (name) => {
    receiver.lookedUp.push(name);
    return Promise.resolve(receiver.addresses);
  };
  network.dial = (addresses) => {
    receiver.dialled.push(...addresses);
    return connect(port, '127.0.0.1');
  };
  onTestFinished(() => {
    cutOffNetwork();
    server.close().closeAllConnections();
  });
  return receiver;
}
