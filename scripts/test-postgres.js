import { spawnSync } from 'node:child_process';
import { startPostgres } from './lib/postgres.js';
import { install } from './lib/prepare.js';
import { inProject } from './lib/run.js';

install();
const paths = process.argv.length > 2 ? process.argv.slice(2) : ['src/server', 'src/sandbox'];
const cluster = await startPostgres({ fsync: 'off' });
// Ctrl+C ends the tests, and this process stays to remove the server.
process.on('SIGINT', () => {});
const env = { ...inProject.env, TEST_DATABASE_URL: cluster.url };
process.exitCode = spawnSync('vitest', ['run', ...paths], { ...inProject, env }).status ?? 1;
await cluster.stop();
