#!/usr/bin/env node
import { Command } from 'commander';
import { loadConfig, type Config } from '#server/platform/config.ts';
import { readEnvFile } from '#server/platform/env-file.ts';
import { VERSION } from '#server/platform/package-root.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { backup } from './backup.ts';
import { describeFindings, examine } from './doctor.ts';
import { loginLink } from './login-link.ts';
import { operatorLink } from './operator-link.ts';
import { restore } from './restore.ts';
import { serve } from './serve.ts';

function liveConfig(): Config {
  const config = loadConfig(process.env);
  if (config.mode === 'live') return config;
  throw new StartupError('PUBLIC_URL must be set to the address that people and in-world objects reach.');
}

const program = new Command('rezdesk')
  .description('A help desk for Second Life merchants. With no command, PUBLIC_URL selects serve over demo.')
  .version(VERSION)
  .showHelpAfterError()
  .hook('preAction', () => void Object.assign(process.env, { ...readEnvFile('.env'), ...process.env }))
  .action(() => serve(loadConfig(process.env)));

program
  .command('demo')
  .description('Run the demo on this machine, with sample data and a simulated grid')
  .action(() => serve(loadConfig({ ...process.env, PUBLIC_URL: undefined })));

program
  .command('serve')
  .description('Run the live desk at PUBLIC_URL')
  .action(() => serve(liveConfig()));

program
  .command('operator-link')
  .description('Print a new one-time link that pairs a relay and makes its owner the operator')
  .action(async () => console.log(await operatorLink(liveConfig())));

program
  .command('login-link [deputy]')
  .description('Print a link that logs the operator, or the named deputy, in once within 15 minutes')
  .option('--remove-second-factor', 'first turn off their two-step login, which the link does not go round')
  .action(async (avatar: string | undefined, options: { removeSecondFactor?: boolean }) =>
    console.log(await loginLink(liveConfig(), { avatar, ...options })),
  );

program
  .command('backup <file>')
  .description(
    'Save the database, its secrets and its files in one archive, whether the desk is running or not',
  )
  .action(async (file: string) => console.log(await backup(loadConfig(process.env), file)));

program
  .command('restore <file>')
  .description('Fill a stopped desk that has no data from a backup, on either database')
  .action(async (file: string) => console.log(await restore(loadConfig(process.env), file)));

program
  .command('doctor')
  .description(
    'Check the configuration, public address, database, storage, backups, ledger and relay, and say how to mend each',
  )
  .action(async () => {
    const findings = await examine(process.env);
    console.log(describeFindings(findings));
    process.exitCode = findings.some(({ verdict }) => verdict === 'fail') ? 1 : 0;
  });

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
