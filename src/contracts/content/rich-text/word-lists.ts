interface Item {
  level: number;
  tag: 'ul' | 'ol';
  html: string;
}

const MARKER_START = /<!(--)?\[if !supportLists\](--)?>|<span[^<>]{0,200}mso-list:\s*Ignore[^<>]{0,200}>/i;

/** Splits off the bullet or number that Word types in front of an item. */
function splitMarker(html: string): { marker: string; rest: string } {
  const start = MARKER_START.exec(html);
  if (!start) return { marker: '', rest: html };
  const after = html.slice(start.index + start[0].length);
  const end = (start[0].startsWith('<!') ? /<!(--)?\[endif\](--)?>/i : /(<\/span>)+/i).exec(after);
  if (!end) return { marker: '', rest: html };
  return {
    marker: after.slice(0, end.index).replace(/<[^<>]*>|&nbsp;|\s/g, ''),
    rest: html.slice(0, start.index) + after.slice(end.index + end[0].length),
  };
}

function asList(items: Item[]): string {
  const open: Item[] = [];
  let html = '';
  const closeWhile = (ends: (last: Item) => boolean): void => {
    for (let last = open.at(-1); last && ends(last); last = open.at(-1)) {
      html += `</li></${last.tag}>`;
      open.pop();
    }
  };
  for (const item of items) {
    closeWhile(({ level, tag }) => level > item.level || (level === item.level && tag !== item.tag));
    const continues = open.at(-1)?.level === item.level;
    if (!continues) open.push(item);
    html += `${continues ? '</li>' : `<${item.tag}>`}<li>${item.html}`;
  }
  closeWhile(() => true);
  return html;
}

/**
 * Word writes a list as paragraphs that only its own styles indent. This turns them into a real list, which
 * survives the loss of those styles. It does not make HTML safe.
 */
export function restoreWordLists(html: string): string {
  if (!html.includes('mso-list')) return html;
  let result = '';
  const items: Item[] = [];
  for (const piece of html.split(/(?=<p[\s>])/i)) {
    const contentStart = piece.indexOf('>') + 1;
    const contentEnd = piece.search(/<\/p>/i);
    const level = /^<p\s[^]*mso-list:\s*l\d+ level(\d)/i.exec(piece.slice(0, contentStart))?.[1];
    let tail = piece;
    if (level && contentEnd >= contentStart) {
      const { marker, rest } = splitMarker(piece.slice(contentStart, contentEnd));
      items.push({ level: Number(level), tag: /^\w+[.)]$/.test(marker) ? 'ol' : 'ul', html: rest });
      tail = piece.slice(contentEnd + '</p>'.length);
    }
    if (tail.trim() !== '') result += asList(items.splice(0)) + tail;
  }
  return result + asList(items);
}
