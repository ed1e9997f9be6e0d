import { readFile } from 'node:fs/promises';
import type { DeviceKind, ObjectKind } from '#contracts/grid/devices/kinds.ts';
import type { Kit } from '#contracts/grid/devices/records.ts';
import { LOCALES } from '#contracts/platform/languages.ts';
import type { MessageId } from '#contracts/platform/messages/ids.ts';
import { asObjectName } from '#contracts/platform/site/object-name.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { say } from '#server/platform/languages/say.ts';
import { packagePath } from '#server/platform/package-root.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { siteName } from '#server/platform/site/content.ts';
import { inNameOf } from './site-name.ts';

export interface ScriptSetup {
  kind: ObjectKind;
  /** A one-time code, or for a kiosk the HUD secret. The customer HUD has none. */
  code: string;
  brandId?: number;
  /** Whole numbers that the script declares as 0, by name. */
  numbers?: Record<string, number>;
}

export interface Handout {
  name: string;
  script: string;
}

interface ScriptFiles {
  /** The object's name in-world. */
  name: string;
  /** The oldest `VERSION` of its script that this server can work with. */
  oldestVersion: number;
  companions: { name: string; file: string; copies: number }[];
}

export const KITS: Record<ObjectKind, ScriptFiles> = {
  relay: {
    name: 'Rezdesk Relay',
    oldestVersion: 1,
    companions: [{ name: 'Rezdesk Sender', file: 'relay-sender', copies: 4 }],
  },
  kiosk: { name: 'Rezdesk Kiosk', oldestVersion: 1, companions: [] },
  terminal: { name: 'Rezdesk Terminal', oldestVersion: 1, companions: [] },
  'payment-hud': { name: 'Rezdesk Payment HUD', oldestVersion: 1, companions: [] },
  'delivery-box': { name: 'Rezdesk Delivery Box', oldestVersion: 1, companions: [] },
  'refund-box': { name: 'Rezdesk Refund Box', oldestVersion: 1, companions: [] },
  'customer-hud': { name: 'Rezdesk Customer HUD', oldestVersion: 1, companions: [] },
};

/** A 401 or 403 stops a script for good, so the message must say what its owner can do. */
export const needsNewScript = (status: 401 | 403, code: string, reason: string): Refusal =>
  new Refusal(status, code, `${reason} Paste a new script from your help desk.`);

export function requireCurrentScript(kind: DeviceKind, version: number): void {
  if (kind !== 'store_avatar' && version < KITS[kind].oldestVersion)
    throw needsNewScript(403, 'old_version', 'This script is out of date.');
}

export const readScript = (file: string): Promise<string> =>
  readFile(packagePath('lsl', `${file}.lsl`), 'utf8');

const literal = (text: string): string => `"${text.replace(/["\\]/g, '\\$&').replace(/\r\n?|\n/g, '\\n')}"`;

/** What an object must be able to say while it cannot reach the desk. */
const OWN_WORDS: Partial<Record<ObjectKind, MessageId[]>> = {
  kiosk: ['object.sorry'],
  'customer-hud': ['object.sorryHud', 'object.wait', 'object.sign'],
};

/** Each language's code, followed by those messages in it. */
function wordsFor(kind: ObjectKind): string {
  const rows = LOCALES.map((locale) => [locale, ...(OWN_WORDS[kind] ?? []).map((id) => say(locale, id))]);
  return `[\n${rows.map((row) => `    ${row.map(literal).join(', ')}`).join(',\n')}\n]`;
}

/** An object's main script, with this desk's address, the pairing code and its words filled in. */
export async function handOutScript(
  desk: Desk,
  { kind, code, brandId, numbers = {} }: ScriptSetup,
  read = readScript,
): Promise<Handout> {
  const site = await siteName(desk);
  const values: Record<string, string> = {
    ADDRESS: desk.config.publicUrl,
    PAIRING_CODE: code,
    BRAND: String(brandId ?? ''),
  };
  const script = inNameOf(site, await read(kind))
    .replace(
      /^string (ADDRESS|PAIRING_CODE|BRAND) = "";/gm,
      (_, name: string) => `string ${name} = ${literal(values[name] ?? '')};`,
    )
    .replace(/^list WORDS = \[\];/m, () => `list WORDS = ${wordsFor(kind)};`)
    .replace(/^integer ([A-Z_]+) = 0;/gm, (_, name: string) => `integer ${name} = ${numbers[name] ?? 0};`);
  return { name: KITS[kind].name.replace('Rezdesk', () => asObjectName(site)), script };
}

export async function kitFor(desk: Desk, kind: ObjectKind, code: string): Promise<Kit> {
  const site = asObjectName(await siteName(desk));
  const companions = KITS[kind].companions.map(async ({ name, file, copies }) => ({
    name: name.replace('Rezdesk', () => site),
    copies,
    script: await readScript(file),
  }));
  return {
    scripts: [
      { ...(await handOutScript(desk, { kind, code })), copies: 1 },
      ...(await Promise.all(companions)),
    ],
  };
}
