import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import sharp from 'sharp';
import { root } from './run.js';

/** @import { Manual, ManualPage } from '../../src/web/features/app/manual/types.ts' */

export const MANUAL_FOLDER = join(root, 'docs/merchant');

const MODULE = 'virtual:manual';
const FRONT_PAGE = 'README.md';

/** @param {string} link Such as `refunds.md#approve`. */
const addressOf = (link) =>
  link.replace(/^([\w-]+)\.md/, (file, name) => (file === FRONT_PAGE ? '/help' : `/help/${name}`));

/** @param {string} file */
const read = (file) => readFileSync(join(MANUAL_FOLDER, file), 'utf8');

const markdown = new Marked(gfmHeadingId(), {
  async: true,
  async walkTokens(token) {
    if (token.type === 'link') token.href = addressOf(String(token.href));
    if (token.type !== 'image') return;
    // With its size known, a picture that loads late does not push a linked heading out of sight.
    const { width, height } = await sharp(join(MANUAL_FOLDER, String(token.href))).metadata();
    const image = new Marked().parseInline(token.raw, { async: false });
    const sized = image.replace('>', ` width="${width}" height="${height}">`);
    Object.assign(token, { type: 'html', text: `<a href="${token.href}" target="_blank">${sized}</a>` });
  },
});

/**
 * @param {string} file
 * @returns {Promise<ManualPage>}
 */
async function renderPage(file) {
  const text = read(file);
  return {
    address: addressOf(file),
    title: /^# (.+)/.exec(text)?.[1] ?? '',
    html: await markdown.parse(text),
  };
}

/**
 * The merchants' pages as HTML. The front page's headings and links are the contents.
 * @returns {Promise<Manual>}
 */
export async function renderManual() {
  const files = readdirSync(MANUAL_FOLDER).filter((file) => file.endsWith('.md'));
  const parts = read(FRONT_PAGE).split(/^## /m).slice(1);
  return {
    pages: await Promise.all(files.map(renderPage)),
    contents: parts.map((part) => ({
      title: part.slice(0, part.indexOf('\n')),
      addresses: (part.match(/(?<=\]\()[\w-]+\.md/g) ?? []).map(addressOf),
    })),
  };
}

/**
 * Gives the browser the rendered manual as a module, with its pictures among the assets.
 * @returns {import('vite').Plugin}
 */
export function compileManual() {
  return {
    name: 'compile-manual',
    resolveId: (id) => (id === MODULE ? `\0${id}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      /** @type {string[]} */
      const imports = [];
      const manual = JSON.stringify(await renderManual()).replace(/images\/[\w-]+\.webp/g, (picture) => {
        const name = `picture${imports.length}`;
        imports.push(`import ${name} from ${JSON.stringify(join(MANUAL_FOLDER, picture))};`);
        return `" + ${name} + "`;
      });
      return `${imports.join('\n')}\nexport default ${manual};`;
    },
  };
}
