#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { loadConfig } from '../platform/config.ts';
import { StartupError } from '../platform/startup-error.ts';
import { serve } from './serve.ts';

if (existsSync('.env')) process.loadEnvFile();

const program = new Command('rezdesk')
  .description('A help desk for Second Life merchants. With no command, PUBLIC_URL selects serve over demo.')
  .action(() => serve(loadConfig(process.env)));

program
  .command('demo')
  .description('Run the demo on this machine, with sample data and a simulated grid')
  .action(() => serve(loadConfig({ ...process.env, PUBLIC_URL: undefined })));

program
  .command('serve')
  .description('Run the live desk at PUBLIC_URL')
  .action(() => {
    const config = loadConfig(process.env);
    if (config.mode !== 'live') {
      throw new StartupError('PUBLIC_URL must be set to the address that people and in-world objects reach.');
    }
    return serve(config);
  });

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}
