import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root, run } from './run.js';

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return path.endsWith('.test.ts') ? [] : [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Does the work unless the stamp shows that it was last done on the same inputs.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} work
 */
function whenStale(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesUnder(join(root, input)))) {
    hash.update(relative(root, file)).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  work();
  writeFileSync(path, digest);
}

export function install() {
  whenStale('node_modules/.installed', ['package-lock.json'], () => {
    console.log('Installing dependencies…');
    run('npm', 'ci', '--include=dev', '--ignore-scripts');
  });
}

export function build() {
  install();
  whenStale('dist/.built', ['src', 'package-lock.json', 'vite.config.ts'], () => {
    console.log('Building…');
    run('vite', 'build', '--logLevel', 'warn');
    run('vite', 'build', '--logLevel', 'warn', '--ssr', 'src/server/cli/main.ts');
  });
}
