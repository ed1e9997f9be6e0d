import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { runnerImport } from 'vite';

/** Quality 11 saves 8% more, and makes every build several seconds slower. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/**
 * Writes a `.br` and a `.gz` beside each text asset, so that serving one compresses nothing.
 * @returns {import('vite').Plugin}
 */
export function precompress() {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }, bundle) {
      const texts = Object.values(bundle).filter(({ fileName }) => /\.(js|css|svg)$/.test(fileName));
      await Promise.all(
        texts.map(async (file) => {
          const text = file.type === 'chunk' ? file.code : file.source;
          const path = join(dir, file.fileName);
          await writeFile(`${path}.br`, await promisify(brotliCompress)(text, BROTLI));
          await writeFile(`${path}.gz`, await promisify(gzip)(text, { level: 9 }));
        }),
      );
    },
  };
}

/**
 * Writes `preloads.json`: the scripts that each address needs, which the server names in the page. Without that,
 * the browser learns of them only once the entry script has run.
 * @param {[RegExp, ...string[]][]} views An address, and the names of the modules that it loads on demand.
 * @returns {import('vite').Plugin}
 */
export function listPreloads(views) {
  return {
    name: 'list-preloads',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const preloads = views.map(([address, ...names]) => {
        const files = new Set(
          names.map(
            (name) =>
              chunks.find((chunk) => chunk.name === name)?.fileName ?? this.error(`No module ${name}`),
          ),
        );
        for (const file of files)
          for (const next of chunks.find((chunk) => chunk.fileName === file)?.imports ?? []) files.add(next);
        return { address: address.source, files: [...files] };
      });
      this.emitFile({ type: 'asset', fileName: 'preloads.json', source: JSON.stringify(preloads) });
    },
  };
}

/**
 * Runs a module while building, and gives the browser only the values that it exports, as JSON.
 * @param {string} path How the module's path ends.
 * @returns {import('vite').Plugin}
 */
export function evaluateAtBuild(path) {
  return {
    name: 'evaluate-at-build',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(path)) return null;
      /** @type {{ module: Record<string, unknown>, dependencies: string[] }} */
      const { module, dependencies } = await runnerImport(id);
      for (const file of dependencies) this.addWatchFile(file);
      return Object.entries(module)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n');
    },
  };
}
