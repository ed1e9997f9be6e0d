import { mkdir, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { findAccount, type Account } from './account.ts';
import { startAvatar } from './behaviour/avatar.ts';
import { messageOf } from './behaviour/life.ts';
import { CannotGoOn, type Viewer } from './behaviour/viewer.ts';
import { gridViewer, WrongPassword } from './grid/log-in.ts';
import { requireOnlyCopy } from './only-copy.ts';
import { fileAt, postTo, systemClock } from './system.ts';

const SECOND_LIFE = 'https://login.agni.lindenlab.com/cgi-bin/login.cgi';

const USAGE = `Usage: rezdesk-avatar <store's address> <code> [--grid <login address>] [--data <folder>]
Copy the whole command from your desk: Settings, Channels.

To run it as a service, set REZDESK_AVATAR_NAME and REZDESK_AVATAR_PASSWORD.
For an OpenSimulator grid, add --grid and its login address. If that grid signs its own
certificates, set NODE_EXTRA_CA_CERTS to your viewer's ca-bundle.crt.`;

const log = (message: string): void => console.log(`${new Date().toLocaleString()}  ${message}`);

async function main(): Promise<void> {
  const {
    values,
    positionals: [address = '', code],
  } = parseArgs({
    allowPositionals: true,
    options: {
      grid: { type: 'string', default: SECOND_LIFE },
      data: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(USAGE);
  const [, desk, host, brandId] = /^(https?:\/\/([^/]+))\/brands\/(\d+)$/.exec(address) ?? [];
  const { grid } = values;
  if (!desk || !host || !code || !/^https?:\/\//.test(grid)) throw new CannotGoOn(USAGE);

  const folder = resolve(
    values.data ?? join(homedir(), '.rezdesk-avatar', `${host.replace(/[^\w.-]/g, '-')}-${brandId}`),
  );
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await requireOnlyCopy(folder);
  process.env.REZDESK_AVATAR_FOLDER = folder;

  // A saved password goes only to the grid that took it. A new command may be for another account.
  const accountPath = join(folder, 'account.json');
  const saved = JSON.parse((await fileAt(accountPath).read()) ?? '{}') as Partial<
    Account & { code: string; grid: string }
  >;
  const account = await findAccount(saved.code === code && saved.grid === grid ? saved : {});
  const viewer: Viewer = {
    async logIn(listener) {
      const session = await gridViewer(grid, account)
        .logIn(listener)
        .catch(async (error: unknown) => {
          if (error instanceof WrongPassword) await rm(accountPath, { force: true });
          throw error;
        });
      if (!process.env.REZDESK_AVATAR_PASSWORD)
        await fileAt(accountPath).write(JSON.stringify({ ...account, code, grid }));
      return session;
    },
  };

  log(`Keeping its memory in ${folder}. Leave this running, and press Ctrl+C to stop.`);
  const avatar = await startAvatar(
    { viewer, post: postTo(desk), clock: systemClock, code, log },
    fileAt(join(folder, 'memory.json')),
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => avatar.stop());
  // The viewer library lets the failures of its own background requests go unhandled.
  process.on('unhandledRejection', (error) => log(`The viewer reports: ${messageOf(error)}`));
  await avatar.ended;
}

main().then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(messageOf(error));
    process.exit(1);
  },
);
