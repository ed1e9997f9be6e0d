import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { LOCALES } from '../../src/contracts/platform/languages.ts';
import { CATALOGUES, sourceOf } from '../../src/contracts/platform/messages/catalogues.ts';
import { catalogueProblems } from '../../src/contracts/platform/messages/problems.ts';

const PREFIX = 'virtual:messages';

const IDS = /** @type {(keyof typeof CATALOGUES.en)[]} */ (Object.keys(CATALOGUES.en));

/**
 * A message with placeholders becomes a function, and any other stays a text.
 * @param {(typeof LOCALES)[number]} locale
 * @param {RegExp} sections
 */
function compiled(locale, sections) {
  const sources = IDS.filter((id) => sections.test(id)).map(
    (id) => /** @type {const} */ ([id, sourceOf(locale, id)]),
  );
  const texts = Object.fromEntries(sources.filter(([, source]) => !source.includes('{')));
  const others = Object.fromEntries(sources.filter(([id]) => !(id in texts)));
  const functions = compileModule(new MessageFormat(locale), others);
  return `${functions.replace('export default', 'const functions =')};
    export default { ...functions, ...${JSON.stringify(texts)} };`;
}

/**
 * Compiles the catalogues for the browser, one chunk to a language, and fails the build for a faulty one.
 * `catalogues.json` tells the server which chunk is whose.
 * @returns {import('vite').Plugin}
 */
export function compileMessages() {
  return {
    name: 'compile-messages',
    buildStart() {
      const problems = Object.entries(CATALOGUES).flatMap(([language, catalogue]) =>
        catalogueProblems(catalogue, CATALOGUES.en).map((problem) => `${language}.json: ${problem}`),
      );
      if (problems.length > 0) this.error(problems.join('\n'));
    },
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${PREFIX}`) {
        const loaders = LOCALES.map((locale) => `'${locale}': () => import('${PREFIX}/${locale}')`);
        return `export const LOADERS = { ${loaders.join()} };`;
      }
      if (id === `\0${PREFIX}/staff`) return compiled('en', /^ui\./);
      const locale = LOCALES.find((each) => id === `\0${PREFIX}/${each}`);
      return locale ? compiled(locale, locale === 'en' ? /^portal\./ : /^(ui|portal)\./) : null;
    },
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const files = LOCALES.map((locale) => {
        const chunk = chunks.find(({ facadeModuleId }) => facadeModuleId === `\0${PREFIX}/${locale}`);
        return [locale, chunk ? [chunk.fileName, ...chunk.imports] : this.error(`No chunk for ${locale}`)];
      });
      this.emitFile({
        type: 'asset',
        fileName: 'catalogues.json',
        source: JSON.stringify(Object.fromEntries(files)),
      });
    },
  };
}
