// Bundles the program with the viewer library, and packs it as ../dist/avatar/rezdesk-avatar.tgz.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const here = fileURLToPath(new URL('.', import.meta.url));
const [stage, out] = [join(here, 'dist'), join(here, '../dist/avatar')];

/** @type {(folder: string) => Record<string, string>} */
const manifestIn = (folder) =>
  /** @type {Record<string, string>} */ (
    /** @type {unknown} */ (JSON.parse(readFileSync(join(here, folder, 'package.json'), 'utf8')))
  );

const UNVERIFIED = /rejectUnauthorized["']?\s*[:=]\s*(false|!1)/g;

/** @type {[fault: RegExp, mend: string][]} */
const PATCHES = [
  [UNVERIFIED, 'rejectUnauthorized: true'],
  // It looks for its manifest, and keeps its caches, beside its own code.
  [
    /require\(packageJsonPath\)/g,
    JSON.stringify({ version: manifestIn('node_modules/@caspertech/node-metaverse').version }),
  ],
  [/path\.resolve\(__dirname/g, 'path.resolve(process.env.REZDESK_AVATAR_FOLDER'],
  // Its login answer is read in a callback, where a failure would end the process.
  [
    /const response = (new LoginResponse_1\.LoginResponse\(.*\));\s*resolve\(response\);/g,
    'try { resolve($1); } catch (failure) { reject(failure); }',
  ],
];

const unused = new Set(PATCHES);
rmSync(stage, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ['src/main.ts'],
  outfile: join(stage, 'rezdesk-avatar.cjs'),
  banner: { js: '#!/usr/bin/env node' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  metafile: true,
  logLevel: 'error',
  plugins: [
    {
      name: 'mend-the-viewer-library',
      setup(bundler) {
        bundler.onLoad({ filter: /node-metaverse[\\/]dist[\\/].*\.js$/ }, ({ path }) => {
          let contents = readFileSync(path, 'utf8');
          for (const patch of PATCHES) {
            if (contents.search(patch[0]) >= 0) unused.delete(patch);
            contents = contents.replace(...patch);
          }
          return { contents };
        });
      },
    },
  ],
});
assert.deepEqual([...unused], [], 'The viewer library has changed under these patches');
assert.equal(
  readFileSync(join(stage, 'rezdesk-avatar.cjs'), 'utf8').search(UNVERIFIED),
  -1,
  'Something in the bundle skips the check of certificates',
);

const bundled = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
);
const licences = ['..', ...bundled].map((folder) => {
  const { name, version, license } = manifestIn(folder);
  const texts = readdirSync(join(here, folder)).filter((file) => /^licen[cs]e/i.test(file));
  return [
    `${name} ${version} (${license})`,
    ...texts.map((file) => readFileSync(join(here, folder, file), 'utf8')),
  ].join('\n\n');
});
writeFileSync(join(stage, 'LICENSE'), licences.join('\n\n'));

const { name, description, license, engines } = manifestIn('.');
const { version } = manifestIn('..');
writeFileSync(
  join(stage, 'package.json'),
  JSON.stringify({ name, version, description, license, engines, bin: 'rezdesk-avatar.cjs' }),
);
execSync('npm pack --silent --no-dry-run --pack-destination .', { cwd: stage });
mkdirSync(out, { recursive: true });
renameSync(join(stage, `${name}-${version}.tgz`), join(out, 'rezdesk-avatar.tgz'));
