import { PACKAGE_NAME } from '#contracts/grid/devices/setup-package.ts';
import { asObjectName } from '#contracts/platform/site/object-name.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { readOwnContent } from '#server/platform/site/content.ts';
import type { Line } from '../protocol/lines.ts';

const COMMENT_OR_STRING = /\/\/.*|"(?:[^"\\]|\\.)*"/g;
/** The desk and the relay look for these by name. */
const FIXED = ['"X-Rezdesk-Signed"', `"${PACKAGE_NAME}"`];

/** Puts the site's name into all that a script says, and into the name that it gives its object. */
export function inNameOf(site: string, script: string): string {
  return script.replace(COMMENT_OR_STRING, (part, at: number) => {
    if (part.startsWith('//') || FIXED.includes(part)) return part;
    const name = script.endsWith('string NAME = ', at) ? asObjectName(site) : site;
    return part.replaceAll('Rezdesk', () => name.replace(/["\\]/g, '\\$&'));
  });
}

/** The relay and the terminal are rezzed before the site is named, so their replies tell them its name. */
export async function siteLines(desk: Desk): Promise<Line[]> {
  const { name } = await readOwnContent(desk);
  return name ? [['site', name, asObjectName(name)]] : [];
}
