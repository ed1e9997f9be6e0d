import { isDeepStrictEqual } from 'node:util';
import { userById } from '#server/identity/auth/users.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { recordAudit, type AuditActor } from '../audit-log/record.ts';
import {
  SETTING_LABELS,
  type Setting,
  type SettingChange,
  type SettingValue,
} from '../audit-log/settings.ts';
import { brandById } from './queries.ts';
import type { BrandRow } from './schema.ts';

async function valueOf(tx: Tx, brand: BrandRow, setting: Setting): Promise<SettingValue> {
  if (setting === 'social_links') return Object.values(brand.social_links);
  if (setting !== 'auto_assign_to' || brand.auto_assign_to === null) return brand[setting];
  return (await userById(tx, brand.auto_assign_to)).avatar_name;
}

/** Records how the brand now differs from the actor's copy of it, which was read before their change. */
export async function auditBrandChange(tx: Tx, actor: AuditActor & { brand: BrandRow }): Promise<void> {
  const before = actor.brand;
  const after = await brandById(tx, before.id);
  const changes: SettingChange[] = [];
  for (const setting of Object.keys(SETTING_LABELS) as Setting[]) {
    if (isDeepStrictEqual(before[setting], after[setting])) continue;
    changes.push({
      setting,
      from: await valueOf(tx, before, setting),
      to: await valueOf(tx, after, setting),
    });
  }
  if (changes.length > 0) {
    await recordAudit(tx, actor, 'settings.changed', { changes });
  }
  if (before.logo_key !== after.logo_key) {
    await recordAudit(tx, actor, 'settings.logo_changed', { isRemoved: !after.logo_key });
  }
  if (before.hud_secret !== after.hud_secret) {
    await recordAudit(tx, actor, 'settings.hud_secret_regenerated');
  }
}
