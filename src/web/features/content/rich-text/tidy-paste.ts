import { restoreWordLists } from '#contracts/content/rich-text/word-lists.ts';

const OWN_IMAGE = /\ssrc="(https?:\/\/[^/"]+)?\/api\/files\//;

/**
 * Readies pasted HTML for the editor, which keeps only the structure that it knows. Styles and foreign images go
 * first, because the content security policy objects to them as soon as they are parsed.
 */
export function tidyPaste(pasted: string): { html: string; droppedImages: boolean } {
  let droppedImages = false;
  const html = restoreWordLists(pasted)
    .replace(/<style[^]*?(?:<\/style>|$)|<!--[^]*?(?:-->|$)|<link\b[^<>]*>/gi, '')
    // Google Docs wraps everything in a bold that is not bold, and marks what is bold by style alone.
    .replace(/<b\s(?=[^<>]*font-weight:\s*normal)[^<>]*>/gi, '')
    .replace(/<span\s(?=[^<>]*font-weight:\s*(?:700|bold))[^<>]*>([^<]*)<\/span>/gi, '<strong>$1</strong>')
    .replace(/<\w[^<>]*>/g, (tag) => {
      const own = OWN_IMAGE.exec(tag);
      const isForeignImage = /^<img\b/i.test(tag) && !(own && [undefined, location.origin].includes(own[1]));
      droppedImages ||= isForeignImage;
      return isForeignImage ? '' : tag.replace(/\sstyle=("[^"]*"|'[^']*')/gi, '');
    });
  return { html, droppedImages };
}
