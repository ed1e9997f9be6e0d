import { SECOND } from '#contracts/time.ts';
import type { Config } from '../platform/config.ts';
import { runDesk } from './run-desk.ts';

const SHUTDOWN_TIMEOUT = 20 * SECOND;

function greeting({ mode, publicUrl, host, port }: Config): string {
  if (mode === 'live') return `Rezdesk is ready at ${publicUrl} (listening on ${host}, port ${port}).`;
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
    await (
      await starting
    )();
    process.exit(0);
  };
  process.on('SIGINT', () => void shutDown()).on('SIGTERM', () => void shutDown());
  await starting;
  console.log(greeting(config));
}
