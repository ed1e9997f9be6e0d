import { Resolver } from 'node:dns/promises';
import { connect, isIP, type Socket } from 'node:net';
import { SECOND } from '#contracts/platform/time.ts';

export interface Network {
  resolve(name: string): Promise<string[]>;
  /** Opens a TCP connection to one of these IP addresses, and to no other. */
  dial(addresses: string[], port: number): Socket;
  /** A certificate to trust in place of the system's. */
  ca?: string;
}

/** Not `lookup`, with which one slow name would hold up a thread that files and passwords need. */
async function resolve(name: string): Promise<string[]> {
  const resolver = new Resolver({ timeout: 2 * SECOND, tries: 2 });
  const answers = await Promise.allSettled([resolver.resolve4(name), resolver.resolve6(name)]);
  return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
}

export function dial(addresses: string[], port: number): Socket {
  const choices = addresses.map((address) => ({ address, family: isIP(address) }));
  return connect({
    // Any name will do, as `lookup` answers for it.
    host: 'receiver.invalid',
    port,
    autoSelectFamily: true,
    // Node's own 250 ms would give up on every address of a distant receiver but the last.
    autoSelectFamilyAttemptTimeout: 2 * SECOND,
    lookup: (_name, _options, answer) => process.nextTick(answer, null, choices),
  });
}

/** All that a webhook touches outside the desk. Tests replace its parts. */
export const network: Network = { resolve, dial };
