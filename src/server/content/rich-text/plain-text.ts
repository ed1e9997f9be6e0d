const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };

/** Clean HTML as it would be typed into a reply: lists keep their markers, and links their addresses. */
export function plainText(cleanedHtml: string): string {
  /** For each open list, its next number, or null for bullets. */
  const lists: (number | null)[] = [];
  let link: { href: string; from: number } | undefined;
  let text = '';
  let atItemStart = false;
  const endLine = (ending: string): void => {
    if (!atItemStart) text = text.trimEnd() + ending;
  };

  for (const [token, closes, tag] of cleanedHtml.matchAll(/<(\/?)(\w+)[^>]*>|[^<]+/g)) {
    if (!tag) {
      if (token.trim() === '' && (atItemStart || text.endsWith('\n'))) continue;
      text += token;
      atItemStart = false;
    } else if (tag === 'a') {
      if (!closes) link = { href: /href="([^"]*)"/.exec(token)?.[1] ?? '', from: text.length };
      else if (link && text.slice(link.from) !== link.href) text += ` (${link.href})`;
    } else if (tag === 'ul' || tag === 'ol') {
      if (closes) lists.pop();
      endLine(lists.length > 0 ? '\n' : '\n\n');
      if (!closes) lists.push(tag === 'ol' ? Number(/start="(\d{1,6})"/.exec(token)?.[1] ?? 1) : null);
    } else if (tag === 'li' && !closes) {
      const number = lists.at(-1) ?? null;
      if (number !== null) lists[lists.length - 1] = number + 1;
      if (!text.endsWith('\n')) endLine('\n');
      text += '  '.repeat(Math.max(0, lists.length - 1)) + (number === null ? '- ' : `${number}. `);
      atItemStart = true;
    } else if (tag === 'br') {
      text += '\n';
    } else if (/^(p|h\d|blockquote|pre|hr)$/.test(tag)) {
      endLine(lists.length > 0 ? '\n' : '\n\n');
    }
  }
  return text.replace(/&(amp|lt|gt|quot);/g, (entity) => ENTITIES[entity] ?? entity).trim();
}
