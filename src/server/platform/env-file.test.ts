import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '#server/testing/desk.ts';
import { readEnvFile } from './env-file.ts';

const SETTINGS = { PUBLIC_URL: 'https://help.example.com', DATABASE_URL: 'postgres://localhost/desk' };
const [FIRST, SECOND] = Object.entries(SETTINGS).map((pair) => pair.join('='));

async function read(content: string | Buffer) {
  const folder = await temporaryFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, '.env'), content);
  return readEnvFile(join(folder, '.env'));
}

test.each([
  ['an indented comment', `${FIRST}\n  # The database\n${SECOND}`],
  ['a line of spaces', `${FIRST}\n   \n${SECOND}`],
  ['a stray word', `${FIRST}\nstorage\n${SECOND}`],
  ['a heading', `${FIRST}\nStorage:\n${SECOND}`],
  ['a byte-order mark and Windows line ends', `\ufeff${FIRST}\r\n${SECOND}\r\n`],
  ['quotes, spaces and export', `export PUBLIC_URL = "${SETTINGS.PUBLIC_URL}" # Ours\n\t${SECOND}  `],
])('%s loses no setting', async (_, content) => {
  expect(await read(content)).toEqual(SETTINGS);
});

test.each([
  'database_url=postgres://localhost/desk',
  'DATABASE_URL postgres://localhost/desk',
  `set ${SECOND}`,
])('a setting that cannot be read stops the start at its line: %s', async (line) => {
  await expect(read(`${FIRST}\n${line}`)).rejects.toThrow(/^Line 2 of .*\.env .* DATABASE_URL=value/);
});

test.each([
  '',
  '# Nothing yet',
  'ADDRESS=https://help.example.com',
  Buffer.from(`\ufeff${FIRST}`, 'utf16le'),
])('a file that yields no setting is named (%#)', async (content) => {
  await expect(read(content)).rejects.toThrow(/\.env holds no setting/);
});
