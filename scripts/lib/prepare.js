import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

/**
 * The size and time of every source file, which is quicker to read than its content.
 * @returns {string}
 */
function stateOfSource() {
  const names = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' });
  return [
    'vite.config.ts',
    ...names.filter((name) => !name.endsWith('.test.ts')).map((name) => join('src', name)),
  ]
    .map((name) => {
      const stats = statSync(join(root, name));
      return stats.isFile() ? `${name} ${stats.size} ${stats.mtimeMs}` : name;
    })
    .join('\n');
}

/**
 * Does the work unless the stamp shows that it was last done with this lock file and in this state.
 * @param {string} stamp
 * @param {string} state
 * @param {() => void} work
 */
function whenStale(stamp, state, work) {
  const digest = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .update(state)
    .digest('hex');
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  work();
  writeFileSync(path, digest);
}

export function install() {
  whenStale('node_modules/.installed', '', () => {
    console.log('Installing dependencies…');
    run('npm', 'ci', '--include=dev', '--ignore-scripts');
  });
}

export function build() {
  install();
  compile();
}

export function compile() {
  whenStale('dist/.built', stateOfSource(), () => {
    console.log('Building…');
    run('vite', 'build', '--logLevel', 'warn');
    run('vite', 'build', '--logLevel', 'warn', '--ssr');
  });
}
