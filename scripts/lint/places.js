import { dirname, join, relative, sep } from 'node:path';
import { root } from '../lib/run.js';

/** From the top. Each imports only from those after it. */
export const AREAS = [
  'app',
  'integrations',
  'commerce',
  'support',
  'content',
  'billing',
  'brands',
  'identity',
  'grid',
  'platform',
];

/** The web app's own folders, around its features. */
const WEB_LAYERS = { above: ['app', 'pages'], below: ['ui', 'lib'] };

/** The table of every route, from which any area takes the types of its own. */
const ROUTE_TABLES = ['src/contracts/index.ts', 'src/contracts/route-table.ts'];

/** @param {string} file An absolute path. */
export const inProject = (file) => relative(root, file).replaceAll(sep, '/');

/** @param {string} path */
export const isTest = (path) => /\.test\.tsx?$|\/testing\//.test(path);

/**
 * The file of ours that an import names, if it names one.
 * @param {string} importer
 * @param {string} source
 */
export function targetOf(importer, source) {
  if (source.startsWith('#')) return `src/${source.slice(1)}`;
  return source.startsWith('.') ? join(dirname(importer), source).replaceAll(sep, '/') : undefined;
}

/**
 * Whether an import counts towards the order of folders. A table may name any other in a foreign key.
 * @param {string} importer
 * @param {string} target
 */
export function isOrdered(importer, target) {
  return (
    !ROUTE_TABLES.includes(target) && !(importer.endsWith('/schema.ts') && target.endsWith('/schema.ts'))
  );
}

/**
 * A file's layer, and how far down that is. Undefined for a file in no known layer.
 * @param {string} path
 * @returns {{ name: string, depth: number } | undefined}
 */
export function layerOf(path) {
  if (ROUTE_TABLES.includes(path)) return { name: 'the route table', depth: 0 };
  const area = /^src\/(?:server|contracts|web\/features)\/([^/]+)\//.exec(path)?.[1];
  if (area) return AREAS.includes(area) ? { name: area, depth: AREAS.indexOf(area) } : undefined;
  const name = /^src\/web\/([^/]+)\//.exec(path)?.[1] ?? '';
  if (WEB_LAYERS.above.includes(name))
    return { name: `web/${name}`, depth: WEB_LAYERS.above.indexOf(name) - WEB_LAYERS.above.length };
  if (WEB_LAYERS.below.includes(name))
    return { name: `web/${name}`, depth: AREAS.length + WEB_LAYERS.below.indexOf(name) };
  return undefined;
}
