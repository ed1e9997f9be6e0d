import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { expect, test } from 'vitest';
import { contracts } from '#contracts/index.ts';
import { isPagePath } from '#contracts/platform/pages.ts';
import { packagePath } from '#server/platform/package-root.ts';
import { HELP_TOPICS } from '#web/features/platform/help/topics.ts';
import { MANUAL_FOLDER, renderManual } from '../../../../../scripts/lib/manual.js';

const { pages, contents } = await renderManual();
const chapters = pages.filter(({ address }) => address !== '/help');

const linksIn = (html: string) => html.match(/(?<= (href|src)=")[^"]+/g) ?? [];
const hasAnchor = (html: string, anchor?: string) => !anchor || html.includes(` id="${anchor}"`);

function isServed(link: string, from = '') {
  const [address, anchor] = link.split('#');
  return pages.some((page) => page.address === (address || from) && hasAnchor(page.html, anchor));
}

test("every screen's link has its page and heading", () => {
  expect(HELP_TOPICS.filter((topic) => !isServed(`/help/${topic}`))).toEqual([]);
});

test('the manual links only to what the desk serves, and its contents name each page once', () => {
  for (const { address, html } of pages) {
    const links = linksIn(html).filter((link) => !link.startsWith('images/'));
    expect(
      links.filter((link) => !isServed(link, address)),
      address,
    ).toEqual([]);
  }
  expect(contents.flatMap(({ addresses }) => addresses).sort()).toEqual(
    chapters.map(({ address }) => address).sort(),
  );
});

test('each page has a picture, each picture has a page, and no page names a route', () => {
  for (const { address, html } of chapters) {
    expect(html, address).toMatch(/<img src="images\/[^"]+" alt="[^"]+" width="\d+"/);
    expect(html, address).not.toMatch(/\b(GET|POST|PUT|PATCH|DELETE) |\/api\//);
  }
  const shown = new Set(pages.flatMap(({ html }) => html.match(/(?<=src="images\/)[^"]+/g) ?? []));
  expect(shown).toEqual(new Set(readdirSync(join(MANUAL_FOLDER, 'images'))));
});

test("the manual's addresses are pages, and no route's bare path", () => {
  expect(pages.filter(({ address }) => !isPagePath(address))).toEqual([]);
  expect(Object.keys(contracts).filter((key) => / \/(help(\/|$)|:)/.test(key))).toEqual([]);
});

test('every link between the files of the docs resolves', () => {
  const markdown = new Marked(gfmHeadingId());
  const htmlOf = (file: string) => markdown.parse(readFileSync(file, 'utf8'), { async: false });
  const docs = readdirSync(packagePath('docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`);
  const broken = ['README.md', 'CHANGELOG.md', ...docs].flatMap((name) =>
    linksIn(htmlOf(packagePath(name)))
      .filter((link) => {
        const [path, anchor] = link.split('#');
        const file = packagePath(path ? join(dirname(name), path) : name);
        return (
          !link.startsWith('http') && !(existsSync(file) && (!anchor || hasAnchor(htmlOf(file), anchor)))
        );
      })
      .map((link) => `${name}: ${link}`),
  );
  expect(broken).toEqual([]);
});
