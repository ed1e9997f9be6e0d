import { SECOND } from '#contracts/platform/time.ts';
import { findOperator } from '#server/identity/auth/operators.ts';
import type { Config } from '#server/platform/config.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { createOperatorLink } from '../operator/setup-link.ts';
import { runDesk } from './run-desk.ts';

const SHUTDOWN_TIMEOUT = 20 * SECOND;

async function greeting(desk: Desk): Promise<string> {
  const { mode, publicUrl, host, port } = desk.config;
  if (mode === 'live') {
    const ready = `Rezdesk is ready at ${publicUrl} (listening on ${host}, port ${port}).`;
    if (await findOperator(desk)) return ready;
    return `${ready}\nIt has no operator yet. Open this link to set it up, and keep it to yourself:\n  ${await createOperatorLink(desk)}`;
  }
  return [
    `The Rezdesk demo is ready at ${publicUrl}`,
    `  Take the tour:           ${publicUrl}/sandbox`,
    `  Log in as sample staff:  ${publicUrl}/login`,
    'Press Ctrl+C to stop it.',
  ].join('\n');
}

/** Runs a desk until the process is told to stop. */
export async function serve(config: Config): Promise<void> {
  const starting = runDesk(config);
  let stopping = false;
  const shutDown = async (): Promise<void> => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), SHUTDOWN_TIMEOUT);
    await (await starting).stop();
    process.exit(0);
  };
  process.on('SIGINT', () => void shutDown()).on('SIGTERM', () => void shutDown());
  console.log(await greeting((await starting).desk));
}
