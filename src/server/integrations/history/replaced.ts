import { isDeepStrictEqual } from 'node:util';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import { inSavepoint, type Tx } from '#server/platform/desk/desk.ts';
import { discardFiles, keepFiles } from '#server/platform/files/store.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { MarkRow, RecordKind, Replaced, SettingKind } from '../history-entries/schema.ts';
import { SETTINGS } from './settings.ts';

type Fields = Record<string, unknown>;

export const isSetting = (kind: RecordKind): kind is SettingKind => kind in SETTINGS;

const asStored = (row: Fields): Fields => JSON.parse(JSON.stringify(row)) as Fields;

const only = (row: Fields, names: string[]): Fields =>
  Object.fromEntries(names.map((name) => [name, row[name]]));

const differing = (row: Fields, other: Fields): string[] =>
  Object.keys(row).filter((name) => !isDeepStrictEqual(row[name], other[name]));

const imagesOf = ({ logo_key, banner_key }: Fields = {}): { key: string }[] =>
  [logo_key, banner_key].flatMap((key) => (typeof key === 'string' ? { key } : []));

/** Makes a change to one setting, and returns what its mark must keep for an undo. */
export async function changeSetting(
  tx: Tx,
  brandId: number,
  kind: SettingKind,
  change: () => Promise<number | undefined | void>,
): Promise<Pick<MarkRow, 'record_id' | 'replaced'>> {
  const { read, byField } = SETTINGS[kind];
  const former = new Map((await read(tx, brandId)).map((row) => [row.id, asStored(row)]));
  const id = await change();
  const changed = (await read(tx, brandId)).find(
    (row) => !isDeepStrictEqual(asStored(row), former.get(row.id)),
  );
  if (!changed) return { record_id: id ?? null, replaced: null };
  const [before, after] = [former.get(changed.id), asStored(changed)];
  const names = before && byField ? differing(after, before) : Object.keys(after);
  const replaced = { before: before && only(before, names), after: only(after, names) };
  await keepFiles(tx, imagesOf(replaced.before));
  return { record_id: changed.id, replaced };
}

async function putBack(
  tx: Tx,
  actor: ActingMember,
  kind: SettingKind,
  id: number | null,
  { before, after }: Replaced,
): Promise<boolean> {
  const setting = SETTINGS[kind];
  const row = (await setting.read(tx, actor.brand.id)).find((each) => each.id === id);
  if (!row) return true;
  const edited = differing(after, asStored(row));
  if (!setting.byField && edited.some((name) => name !== 'position')) return before !== undefined;
  if (before) {
    const restored = differing(before, after).filter((name) => !edited.includes(name));
    await setting.putBack?.(tx, actor, { ...row, ...only(before, restored) });
  } else await setting.remove?.(tx, actor, row);
  return true;
}

/** Puts a setting back, unless it has been changed or used since. Says whether its file may bring it again. */
export async function undoSetting(
  tx: Tx,
  actor: ActingMember,
  { kind, record_id, replaced }: MarkRow,
): Promise<boolean> {
  if (!replaced || !isSetting(kind)) return true;
  // Putting one back keeps it after all.
  await discardFiles(tx, imagesOf(replaced.before));
  return inSavepoint(tx, (inner) => putBack(inner, actor, kind, record_id, replaced)).catch(
    (error: unknown) => (error instanceof Refusal ? false : Promise.reject(error)),
  );
}
