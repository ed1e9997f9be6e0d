import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../lib/run.js';
import { inProject, isOrdered, isTest, targetOf } from './places.js';

// A lint rule sees one file at a time, so what it must know of the others is read here, once.

const SOURCES = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
  .map((name) => inProject(join(root, 'src', name)))
  .filter((path) => /\.tsx?$/.test(path) && !isTest(path))
  .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }));

/** @type {Map<string, Set<string>>} */
const foldersImportedBy = new Map();

/** @type {Map<string, string>} The folder that declares each table, by its name in SQL. */
export const tableFolders = new Map();

for (const { path, text } of SOURCES) {
  const folder = dirname(path);
  for (const [, source = ''] of text.matchAll(/(?:from |import\()'([^']+)'/g)) {
    const target = targetOf(path, source);
    if (target && isOrdered(path, target) && dirname(target) !== folder)
      foldersImportedBy.set(folder, (foldersImportedBy.get(folder) ?? new Set()).add(dirname(target)));
  }
  for (const [, table = ''] of text.matchAll(/pgTable\(\s*'(\w+)'/g)) tableFolders.set(table, folder);
}

/**
 * The shortest chain of imports from one folder to another, if there is one.
 * @param {string} from
 * @param {string} to
 */
export function chainOfImports(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [folder, chain] of chains)
    for (const next of foldersImportedBy.get(folder) ?? [])
      if (!chains.has(next)) chains.set(next, [...chain, next]);
  return chains.get(to);
}
