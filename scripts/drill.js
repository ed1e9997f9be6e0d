import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ensureFromConda } from './lib/conda.js';
import { ensurePostgres } from './lib/postgres.js';
import { build } from './lib/prepare.js';
import { inProject, run } from './lib/run.js';

const DRILLS = ['crashes', 'two-processes', 'outages', 'move', 'bad-requests', 'package', 'node24'];
const WITH_BUCKET = ['two-processes', 'outages'];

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

/** @param {boolean} isShort */
function testOnNode24(isShort) {
  Object.assign(inProject.env, { PATH: ensureFromConda('nodejs=24') + delimiter + inProject.env.PATH });
  run(
    'node',
    '--eval',
    `console.log(process.version); process.exit(process.version.startsWith('v24.') ? 0 : 1)`,
  );
  if (isShort) run('vitest', 'run', 'src/server/platform/http', 'src/contracts');
  else run('node', 'scripts/test.js');
}

const options = process.argv.slice(2).filter((word) => word.startsWith('--'));
const asked = process.argv.slice(2).filter((word) => !word.startsWith('--'));
const names = asked.includes('all') ? DRILLS : asked;
if (names.length === 0 || !names.every((name) => DRILLS.includes(name))) {
  console.error(`Usage: npm run drill -- <all | ${DRILLS.join(' | ')}> [--short] [--seed=N]`);
  process.exit(2);
}

build();
const DRILL_FOLDER = mkdtempSync(join(tmpdir(), 'rezdesk-drills-'));
process.on('exit', () => rmSync(DRILL_FOLDER, { recursive: true, force: true }));
Object.assign(inProject.env, { DRILL_FOLDER });

for (const name of DRILLS.filter((each) => names.includes(each))) {
  console.log(`\n== ${name}`);
  const node = [process.execPath, '--import', 'tsx', 'drills/main.ts', name, ...options];
  if (name === 'node24') {
    testOnNode24(options.includes('--short'));
    continue;
  }
  if (name !== 'package') ensurePostgres();
  if (WITH_BUCKET.includes(name)) node.push(`--weed=${join(ensureFromConda('seaweedfs'), 'weed')}`);
  // Installing the package needs the registry.
  const [command = '', ...words] = name === 'package' ? node : [...isolation(), ...node];
  run(command, ...words);
}
