import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

/**
 * Installs a program from conda-forge into the project's cache, once.
 * @param {string} spec Such as `nodejs=24`.
 * @returns {string} The folder of its commands.
 */
export function ensureFromConda(spec) {
  const prefix = join(root, 'node_modules/.cache/rezdesk', spec.replace(/\W/g, '-'));
  const stamp = join(prefix, '.installed');
  if (!existsSync(stamp)) {
    if (spawnSync('micromamba', ['--version']).error) {
      console.error(`This takes ${spec} from conda-forge. Install micromamba first.`);
      process.exit(1);
    }
    console.log(`Installing ${spec} from conda-forge…`);
    run(
      'micromamba',
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      prefix,
      '--override-channels',
      '--channel',
      'conda-forge',
      spec,
    );
    writeFileSync(stamp, '');
  }
  return join(prefix, 'bin');
}
