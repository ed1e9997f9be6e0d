import sanitizeHtml, { type Attributes, type IOptions, type Tag } from 'sanitize-html';
import { restoreWordLists } from '#contracts/content/rich-text/word-lists.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { publicFileUrl } from '#server/platform/files/links.ts';
import { invalid } from '#server/platform/refusal.ts';

const BLOCKS = ['p', 'h2', 'h3', 'ul', 'ol', 'li', 'blockquote', 'pre', 'hr'];
const TABLE = ['table', 'thead', 'tbody', 'tr', 'th', 'td'];
const INLINE = ['br', 'strong', 'em', 'u', 's', 'code', 'a', 'img'];
const SYNONYMS = {
  b: 'strong',
  i: 'em',
  strike: 's',
  del: 's',
  h1: 'h2',
  h4: 'h3',
  h5: 'h3',
  h6: 'h3',
  div: 'p',
  tfoot: 'tbody',
};
const LINK = /^(https?:\/\/|secondlife:\/\/|mailto:)\S/i;

function link(_tagName: string, { href = '' }: Attributes): Tag {
  if (!LINK.test(href.trim())) return { tagName: 'span', attribs: {} };
  const attribs = { href: href.trim(), target: '_blank', rel: 'noopener noreferrer nofollow' };
  return { tagName: 'a', attribs };
}

/** Only an image of ours keeps its address: a remote one would tell its host who is reading. */
function image(publicUrl: string, { src = '', alt = '' }: Attributes): Tag {
  const path = src.startsWith(publicUrl) ? src.slice(publicUrl.length) : src;
  const key = /^\/api\/files\/([0-9a-f]{32})(\?|$)/.exec(path)?.[1];
  return { tagName: 'img', attribs: key ? { src: publicFileUrl(key), alt } : {} };
}

/** The parser's work on each tag grows with the number that are open. */
function limitDepth(field: string | undefined): IOptions {
  let depth = 0;
  return {
    onOpenTag() {
      if (++depth <= LIMITS.richTextDepth) return;
      throw invalid(`The text's formatting is nested more than ${LIMITS.richTextDepth} levels deep.`, field);
    },
    onCloseTag() {
      depth--;
    },
  };
}

/** A cell may be merged with a few others. */
const SPANS = ['colspan', 'rowspan'].map((name) => ({
  name,
  values: Array.from({ length: 30 }, (_, at) => String(at + 1)),
}));

function optionsFor(publicUrl: string): IOptions {
  return {
    allowedTags: [...BLOCKS, ...TABLE, ...INLINE],
    allowedAttributes: {
      a: ['href', 'target', 'rel'],
      img: ['src', 'alt'],
      ol: ['start'],
      th: SPANS,
      td: SPANS,
    },
    allowedSchemes: ['http', 'https', 'secondlife', 'mailto'],
    nonTextTags: ['script', 'style', 'textarea', 'option', 'title', 'xml', 'noscript', 'template'],
    nestingLimit: 40,
    transformTags: { ...SYNONYMS, a: link, img: (_tagName, attribs) => image(publicUrl, attribs) },
  };
}

/** In cleaned HTML. The library's own filter would copy all that it has written for each of them. */
const IMAGE_WITHOUT_SOURCE = /<img \/>/g;
const EMPTY_LINK = /<a [^<>]*>(?:\s|<(?!\/?a\b|img)[^<>]*>)*<\/a>/g;

/** The one way in for HTML. It keeps structure, links and our own images, and drops everything else. */
export function cleanHtml(html: string, publicUrl: string, field?: string): string {
  const read = (text: string): string =>
    sanitizeHtml(text, { ...optionsFor(publicUrl), ...limitDepth(field) })
      .replace(IMAGE_WITHOUT_SOURCE, '')
      .replace(EMPTY_LINK, '');

  // Renaming tags can leave one paragraph inside another, which the second reading unnests.
  return read(read(restoreWordLists(html)))
    .replace(/<p>\s*<\/p>/g, '')
    .trim();
}
