import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '#server/platform/package-root.ts';

export const FIXTURES = packagePath('src/server/app/backups/testing/fixtures');

/** One backup from each release, oldest first. None is ever made again or removed once its release is out. */
export function listFixtures() {
  return readdirSync(FIXTURES)
    .filter((name) => name.endsWith('.tar'))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => {
      const path = join(FIXTURES, name);
      return { name, path, facts: JSON.parse(readFileSync(path.replace(/tar$/, 'json'), 'utf8')) };
    });
}
