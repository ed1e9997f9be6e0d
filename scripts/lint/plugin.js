// The rules of docs/architecture.md, for oxlint. They hold for types too.
import { dirname } from 'node:path';
import { AREAS, inProject, isOrdered, layerOf, targetOf } from './places.js';
import { chainOfImports, tableFolders } from './source-graph.js';

/** @typedef {Parameters<import('oxlint/plugins-dev').RuleTester['run']>[1]} Rule */
/** @typedef {Parameters<NonNullable<Rule['create']>>[0]} Context */
/** @typedef {ReturnType<NonNullable<Rule['create']>>} Visitor */

/**
 * A rule about each import of our own code.
 * @param {(importer: string, target: string) => string | undefined} problemWith
 * @returns {Rule}
 */
const importRule = (problemWith) => ({
  create(context) {
    const importer = inProject(context.filename);
    /** @type {NonNullable<Visitor['ImportExpression'] & Visitor['ImportDeclaration'] & Visitor['ExportNamedDeclaration'] & Visitor['ExportAllDeclaration']>} */
    const check = ({ source }) => {
      if (source?.type !== 'Literal') return;
      const target = targetOf(importer, String(source.value));
      const message = target && isOrdered(importer, target) && problemWith(importer, target);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
});

const downwardImports = importRule((importer, target) => {
  const [own, other] = [layerOf(importer), layerOf(target)];
  if (!own) return `This file is in no area. They are ${AREAS.join(', ')}.`;
  // The web app's primitives lie below its features, but may use the platform's contracts.
  const depth = target.startsWith('src/contracts/') ? Math.min(own.depth, AREAS.length - 1) : own.depth;
  return other && other.depth < depth
    ? `${own.name} may not import from ${other.name}, which is above it.`
    : undefined;
});

const noFolderCycle = importRule((importer, target) => {
  const [own, other] = [dirname(importer), dirname(target)];
  const back = own !== other && chainOfImports(other, own);
  return back ? `A cycle of folders: ${[own, ...back].join(' → ')}` : undefined;
});

const WRITES = ['insert', 'update', 'delete'];
const SQL_WRITE = /\b(?:insert\s+into|update|delete\s+from|truncate)\s+(\w+|$)/gi;

/** @type {Rule} */
const ownTablesOnly = {
  create(context) {
    const file = inProject(context.filename);
    /** @type {Map<string, string>} The folder of each imported table, by its name in this file. */
    const imported = new Map();
    /** @type {(node: { range: [number, number] }, owner: string | undefined) => void} */
    const checkWrite = (node, owner) => {
      if (owner && owner !== dirname(file))
        context.report({
          node,
          message: `Only ${owner} writes this table. Call a function there, or report an event.`,
        });
    };
    return {
      ImportDeclaration({ source, specifiers }) {
        const target = targetOf(file, source.value);
        if (target?.endsWith('/schema.ts'))
          for (const { local } of specifiers) imported.set(local.name, dirname(target));
      },
      CallExpression({ callee, arguments: [table] }) {
        const isWrite =
          callee.type === 'MemberExpression' &&
          callee.property.type === 'Identifier' &&
          WRITES.includes(callee.property.name);
        if (isWrite && table?.type === 'Identifier') checkWrite(table, imported.get(table.name));
      },
      TaggedTemplateExpression({ quasi: { quasis, expressions } }) {
        for (const [at, part] of quasis.entries()) {
          const next = expressions[at];
          for (const [, name] of part.value.raw.matchAll(SQL_WRITE))
            checkWrite(
              part,
              name
                ? tableFolders.get(name)
                : next?.type === 'Identifier'
                  ? imported.get(next.name)
                  : undefined,
            );
        }
      },
    };
  },
};

export default {
  meta: { name: 'areas' },
  rules: {
    'downward-imports': downwardImports,
    'no-folder-cycle': noFolderCycle,
    'own-tables-only': ownTablesOnly,
  },
};
