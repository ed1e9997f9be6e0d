const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };

/** Deeper lists are indented no further, or a text could grow to many times the size of its markup. */
const MAX_INDENT = 6;

/** Clean HTML as it would be typed into a reply: lists keep their markers, tables their rows, and links their addresses. */
export function plainText(cleanedHtml: string): string {
  /** For each open list, its next number, or null for bullets. */
  const lists: (number | null)[] = [];
  /** Joined once at the end: reading the end of a string that is being built copies all of it. */
  const pieces: string[] = [];
  let link: { href: string; from: number } | undefined;
  let atItemStart = false;
  /** How many cells of a table's row have begun. A row stays on one line. */
  let cells: number | undefined;
  const atLineStart = (): boolean => pieces.at(-1)?.endsWith('\n') ?? false;
  const endLine = (ending: string): void => {
    if (atItemStart || cells !== undefined) return;
    let last = '';
    while (last === '' && pieces.length > 0) last = pieces.pop()?.trimEnd() ?? '';
    pieces.push(last, ending);
  };

  for (const [token, closes, tag] of cleanedHtml.matchAll(/<(\/?)(\w+)\b[^<>]*>|[^<]+/g)) {
    if (!tag) {
      if (token.trim() === '' && (atItemStart || atLineStart())) continue;
      pieces.push(token);
      atItemStart = false;
    } else if (tag === 'a') {
      if (link && closes && pieces.slice(link.from).join('') !== link.href) pieces.push(` (${link.href})`);
      link = closes ? undefined : { href: /href="([^"]*)"/.exec(token)?.[1] ?? '', from: pieces.length };
    } else if (tag === 'ul' || tag === 'ol') {
      if (closes) lists.pop();
      endLine(lists.length > 0 ? '\n' : '\n\n');
      if (!closes) lists.push(tag === 'ol' ? Number(/start="(\d{1,6})"/.exec(token)?.[1] ?? 1) : null);
    } else if (tag === 'li' && !closes) {
      const number = lists.at(-1) ?? null;
      if (number !== null) lists[lists.length - 1] = number + 1;
      if (!atLineStart()) endLine('\n');
      const indent = '  '.repeat(Math.min(MAX_INDENT, Math.max(0, lists.length - 1)));
      pieces.push(indent + (number === null ? '- ' : `${number}. `));
      atItemStart = true;
    } else if (tag === 'tr') {
      cells = undefined;
      if (closes) endLine('\n');
      else cells = 0;
    } else if (tag === 'td' || tag === 'th') {
      if (!closes && cells !== undefined && cells++ > 0) pieces.push(' | ');
    } else if (cells !== undefined && (tag === 'br' || tag === 'p')) {
      if (!closes && !/\s$/.test(pieces.at(-1) ?? ' ')) pieces.push(' ');
    } else if (tag === 'br') {
      pieces.push('\n');
    } else if (/^(p|h\d|blockquote|pre|hr|table)$/.test(tag)) {
      endLine(lists.length > 0 ? '\n' : '\n\n');
    }
  }
  return pieces
    .join('')
    .replace(/&(amp|lt|gt|quot);/g, (entity) => ENTITIES[entity] ?? entity)
    .trim();
}
