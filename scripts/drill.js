import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ensureFromConda } from './lib/conda.js';
import { requirePostgres } from './lib/postgres.js';
import { build, packAvatar } from './lib/prepare.js';
import { inProject } from './lib/run.js';

const DRILLS = [
  'crashes',
  'kills',
  'lock',
  'package',
  'two-processes',
  'outages',
  'bucket',
  'bad-requests',
  'neighbours',
  'history',
  'move',
  'refunds',
  'avatar',
  'node24',
];
const WITH_BUCKET = ['two-processes', 'outages', 'bucket'];

const options = process.argv.slice(2).filter((word) => word.startsWith('--'));
const asked = process.argv.slice(2).filter((word) => !word.startsWith('--'));
const names = asked.includes('all') ? DRILLS : asked;
const isShort = options.includes('--short');
if (names.length === 0 || !names.every((name) => DRILLS.includes(name))) {
  console.error(`Usage: npm run drill -- <all | ${DRILLS.join(' | ')}> [--short] [--seed=N]`);
  process.exit(2);
}

/**
 * What to put before a command so that it runs in a network of its own, with loopback and nothing else.
 * @returns {string[]}
 */
function isolation() {
  const asUser = process.getuid?.() === 0 ? [] : ['--map-current-user', '--keep-caps'];
  const words = ['--net', ...asUser, 'sh', '-c', 'PATH=$PATH:/usr/sbin ip link set lo up && exec "$@"', 'sh'];
  if (spawnSync('unshare', [...words, 'true']).status === 0) return ['unshare', ...words];
  console.log("No network namespace can be made here, so the drill shares this machine's network.");
  return [];
}

/** @typedef {{ name: string, words: string[], PATH?: string }} Plan */

/**
 * Installs what a drill needs, and says how to run it.
 * @param {string} name
 * @returns {Plan}
 */
function plan(name) {
  if (name === 'node24') {
    const folder = ensureFromConda('nodejs=24');
    const tests = isShort
      ? ['node_modules/vitest/vitest.mjs', 'run', '--maxWorkers=1', 'src/server/platform/http']
      : ['scripts/test.js'];
    return { name, words: [join(folder, 'node'), ...tests], PATH: folder + delimiter + inProject.env.PATH };
  }
  const words = [process.execPath, '--import', 'tsx', 'drills/main.ts', name, ...options];
  if (name === 'avatar' || name === 'package') packAvatar();
  // Installing the package needs the registry.
  if (name === 'package') return { name, words };
  requirePostgres();
  if (WITH_BUCKET.includes(name)) words.push(`--weed=${join(ensureFromConda('seaweedfs=4.18'), 'weed')}`);
  return { name, words: [...isolation(), ...words] };
}

/**
 * Short drills run side by side, so each holds its output until it ends.
 * @param {Plan} drill
 * @param {string} DRILL_FOLDER
 */
async function perform({ name, words: [command = '', ...words], PATH = inProject.env.PATH }, DRILL_FOLDER) {
  let output = '';
  /** @param {Buffer | string} text */
  const say = (text) => (isShort ? (output += text.toString()) : process.stdout.write(text));
  say(`\n== ${name}\n`);
  const child = spawn(command, words, { cwd: inProject.cwd, env: { ...inProject.env, PATH, DRILL_FOLDER } });
  for (const stream of [child.stdout, child.stderr]) stream.on('data', say);
  await once(child, 'close');
  process.stdout.write(output);
  if (child.exitCode !== 0) process.exitCode = 1;
}

build();
const waiting = names.map(plan);
const folder = mkdtempSync(join(tmpdir(), 'rezdesk-drills-'));
// Ctrl+C reaches the drills too, which clear away what they started.
process.on('SIGINT', () => waiting.splice(0));
await Promise.all(
  Array.from({ length: isShort ? 2 : 1 }, async () => {
    for (let next = waiting.shift(); next; next = waiting.shift()) await perform(next, folder);
  }),
);
rmSync(folder, { recursive: true, force: true });
