import { execFileSync } from 'node:child_process';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '#server/platform/package-root.ts';
import { temporaryFolder } from '#server/testing/desk.ts';

/** What following the docs leaves in a clone. */
const PRIVATE = [
  '.env',
  'desk.tar',
  'data/live/desk.lock',
  'backups/one.tar',
  'deploy/.env',
  'deploy/desk.tar',
  'deploy/backups/one.tar',
];

test("neither the package nor a commit takes an operator's secrets and backups", async () => {
  const clone = await temporaryFolder();
  onTestFinished(() => rm(clone, { recursive: true }));
  for (const name of ['.gitignore', 'deploy'])
    await cp(packagePath(name), join(clone, name), { recursive: true });
  const manifest = JSON.parse(await readFile(packagePath('package.json'), 'utf8'));
  await writeFile(join(clone, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  for (const path of PRIVATE.map((name) => join(clone, name))) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, 'secret');
  }
  const run = (command: string, ...words: string[]) =>
    execFileSync(command, words, { cwd: clone, encoding: 'utf8' });
  const shipped = ['deploy/Caddyfile', 'deploy/compose.yaml', 'deploy/rezdesk.service', 'package.json'];

  const [{ files }] = JSON.parse(run('npm', 'pack', '--dry-run', '--json'));
  expect(files.map(({ path }: { path: string }) => path).sort()).toEqual(shipped);
  run('git', 'init', '--quiet');
  expect(run('git', 'ls-files', '--others', '--exclude-standard').trim().split('\n')).toEqual([
    '.gitignore',
    ...shipped,
  ]);
});
