import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** @typedef {{ getModuleInfo: (id: string) => { importers: string[] } | null }} Graph */

/**
 * Whether one of the named modules imports this one, however indirectly, other than on demand.
 * @param {Graph} graph
 * @param {string} id
 * @param {string[]} names
 */
function isReachedFrom(graph, id, names) {
  const seen = new Set([id]);
  for (const next of seen)
    for (const importer of graph.getModuleInfo(next)?.importers ?? []) seen.add(importer);
  return [...seen].some((module) => names.includes(basename(module, '.tsx')));
}

/**
 * Every icon is imported through the library's index, so only the source of its importers tells who shows which.
 * @param {Graph} graph
 * @param {string} id The icon's module, such as `…/circle-alert.js`.
 * @param {string[]} names
 */
function showsIcon(graph, id, names) {
  return (graph.getModuleInfo(id)?.importers ?? []).some((index) => {
    const exported = readFileSync(index, 'utf8')
      .split('\n')
      .find((line) => line.includes(`/${basename(id)}'`));
    const aliases = exported?.match(/(?<=default as )\w+/g) ?? [];
    const imported = new RegExp(`\\b(${aliases.join('|')})\\b[^;]*'lucide-react'`);
    return (graph.getModuleInfo(index)?.importers ?? []).some(
      (user) => imported.test(readFileSync(user, 'utf8')) && isReachedFrom(graph, user, names),
    );
  });
}

/**
 * Left alone, the bundler gives each shared icon and helper a file of its own, and a first view asks for seventy.
 * These groups gather our modules by which of the `screens` need them.
 * @param {Record<string, string[]>} screens The names of each one's modules.
 * @returns {import('vite').Rolldown.CodeSplittingGroup[]}
 */
export function chunkGroups(screens) {
  return [
    { name: 'index', tags: ['$initial'] },
    {
      debugName: 'icons',
      // Each first view takes as few as it can: the portal's, then the list's and the dashboard's.
      name: (id, graph) => {
        if (showsIcon(graph, id, [screens.portal ?? [], screens.link ?? []].flat())) return 'icons';
        return showsIcon(graph, id, [screens.list ?? [], screens.dashboard ?? []].flat())
          ? 'desk-icons'
          : 'more-icons';
      },
      test: /lucide-react.*[\\/]icons[\\/]/,
      minShareCount: 2,
    },
    {
      debugName: 'screens',
      name: (id, graph) =>
        Object.keys(screens)
          .filter((screen) => isReachedFrom(graph, id, screens[screen] ?? []))

          // The list has the less room, so its files are not split for the dashboard's sake.
          .filter((screen, _at, all) => screen !== 'dashboard' || !all.includes('list'))
          .join('-') || null,
      test: (id) => !id.includes('node_modules'),
      minShareCount: 2,
      includeDependenciesRecursively: false,
    },
  ];
}
