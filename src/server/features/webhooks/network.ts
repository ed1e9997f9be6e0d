import { Resolver } from 'node:dns/promises';
import { connect, isIP, type Socket } from 'node:net';
import { SECOND } from '#contracts/time.ts';

export interface Network {
  resolve(name: string): Promise<string[]>;
  /** Opens a TCP connection to one of these IP addresses, and to no other. */
  dial(addresses: string[], port: number): Socket;
  /** A certificate to trust in place of the system's. */
  ca?: string;
}

/** All that a webhook touches outside the desk. Tests replace its parts. */
export const network: Network = {
  // Not `lookup`, with which one slow name would hold up a thread that files and passwords need.
  async resolve(name) {
    const resolver = new Resolver({ timeout: 2 * SECOND, tries: 2 });
    const answers = await Promise.allSettled([resolver.resolve4(name), resolver.resolve6(name)]);
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  },
  dial: (addresses, port) =>
    connect({
      // Any name will do, as `lookup` answers for it.
      host: 'receiver.invalid',
      port,
      autoSelectFamily: true,
      lookup: (_name, _options, answer) =>
        process.nextTick(
          answer,
          null,
          addresses.map((address) => ({ address, family: isIP(address) })),
        ),
    }),
};
