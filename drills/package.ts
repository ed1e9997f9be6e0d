import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdir, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { packagePath } from '#server/platform/package-root.ts';
import { api, send } from './support/api.ts';
import { logIn } from './support/cast.ts';
import { DeskProcess } from './support/desk-process.ts';
import { secondsSince, type Stage } from './support/stage.ts';

/** This machine's own settings for npm, without those of the `npm run` that we are inside. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))/.test(name)),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

async function npm(cwd: string, ...words: string[]): Promise<string> {
  return (
    await promisify(execFile)('npm', ['--no-audit', '--no-fund', '--prefer-offline', ...words], { cwd, env })
  ).stdout;
}

/** The demo needs the migrations and the in-world scripts to start at all. */
async function tryCommand(stage: Stage, command: string): Promise<void> {
  const desk = await DeskProcess.create(stage, { PUBLIC_URL: '', PATH: dirname(process.execPath) }, [
    command,
  ]);
  await desk.start();
  const page = await (await send(desk.url, { headers: { accept: 'text/html' } })).text();
  await send(desk.url + (/\/assets\/[^"]+\.js/.exec(page)?.[0] ?? '/assets/none'));
  assert((await api(desk.url, 'GET /operator/objects', await logIn(desk.url, 'owner'))).objects.length > 0);
  assert.match(await desk.run('backup', 'sample.tar'), /^Saved/);
  if (!stage.isShort) await desk.run('doctor');
  await desk.stop();
}

async function install(stage: Stage, title: string, source: string, ...options: string[]): Promise<void> {
  const start = performance.now();
  const folder = await stage.folder();
  await writeFile(join(folder, 'package.json'), '{}');
  await npm(folder, 'install', '--prefix', folder, ...options, source);
  const took = secondsSince(start);
  await tryCommand(
    stage,
    join(folder, options.includes('--global') ? 'bin' : 'node_modules/.bin', 'rezdesk'),
  );
  console.log(`${title} installed in ${took}, and its demo, pages and backup work.`);
}

/** Installs Rezdesk outside the checkout, in each way that the docs name. From git, that is the last commit. */
export async function installPackage(stage: Stage): Promise<void> {
  const folder = await stage.folder();
  await npm(packagePath(), 'pack', '--pack-destination', folder);
  await install(stage, 'The packed file', join(folder, (await readdir(folder))[0] ?? ''), '--global');
  if (stage.isShort) return;

  const { stdout: commit } = await promisify(execFile)('git', ['rev-parse', 'HEAD'], { cwd: packagePath() });
  const url = `git+${pathToFileURL(packagePath()).href}#${commit.trim()}`;
  await install(stage, 'The git URL', url);
  assert.match(await npm(await stage.folder(), 'exec', '--yes', '--', url, '--help'), /^Usage: rezdesk/m);
  console.log('npx runs it from the git URL.');
}
