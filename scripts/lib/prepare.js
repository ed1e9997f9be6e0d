import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

/**
 * The size and time of every source file, which is quicker to read than its content.
 * @param {string[]} folders
 * @param {string[]} files
 * @returns {string}
 */
function stateOfSource(folders, files) {
  const names = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  return [...files, ...names.filter((name) => !name.endsWith('.test.ts'))]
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
  whenStale('dist/.built', stateOfSource(['src', 'avatar/src', 'docs/merchant'], ['vite.config.ts']), () => {
    console.log('Building…');
    run('vite', 'build', '--logLevel', 'warn');
    run('vite', 'build', '--logLevel', 'warn', '--ssr');
  });
}

/** The store's avatar is a package of its own. Running a desk never installs it. */
export function installAvatar() {
  whenStale(
    'avatar/node_modules/.installed',
    readFileSync(join(root, 'avatar/package-lock.json'), 'utf8'),
    () => {
      console.log("Installing the avatar's dependencies…");
      run('npm', 'ci', '--prefix', 'avatar', '--include=dev', '--ignore-scripts', '--no-dry-run');
    },
  );
}

export function packAvatar() {
  installAvatar();
  whenStale(
    'dist/.avatar-packed',
    stateOfSource(['avatar/src'], ['avatar/pack.js', 'avatar/package-lock.json', 'package.json']),
    () => {
      console.log('Packing the avatar…');
      run('node', 'avatar/pack.js');
    },
  );
}
