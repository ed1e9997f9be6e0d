import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { AuditChange } from '#contracts/brands/audit-log/actions.ts';
import { users } from '#server/identity/auth/schema.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { recordAudit, type AuditActor } from '../audit-log/record.ts';
import { brands, type BrandRow } from './schema.ts';

/** The columns whose values the log may show. */
const SETTINGS = {
  name: 'Name',
  description: 'Description',
  slurl: 'Store SLURL',
  kiosk_slurl: 'Kiosk SLURL',
  custom_message: 'Message to customers',
  social_links: 'Social links',
  faqs_enabled: 'FAQs',
  knowledge_base_enabled: 'Knowledge base',
  auto_assign_to: 'New tickets go to',
  assignment_mode: 'Assignment',
  response_hours: 'Hours promised for a response',
  auto_archive_days: 'Days until archiving',
  auto_close_days: 'Days until closing',
  reply_edit_window_minutes: 'Minutes to edit a reply',
  managers_can_invite: 'Managers can invite',
  invitation_expiry_hours: 'Hours until an invitation expires',
  max_team_size: 'Largest team size',
  inworld_notifications_enabled: 'In-world notifications',
  inworld_im_enabled: 'Instant messages',
  inworld_notecard_enabled: 'Notecards',
} satisfies Partial<Record<keyof BrandRow, string>>;
type Setting = keyof typeof SETTINGS;

async function inWords({ db }: Tx, brand: BrandRow, setting: Setting): Promise<string | null> {
  if (setting === 'auto_assign_to') {
    if (brand.auto_assign_to === null) return 'The owner';
    return theRow(await db.select().from(users).where(eq(users.id, brand.auto_assign_to))).avatar_name;
  }
  if (setting === 'assignment_mode') return brand.assignment_mode.replace('_', '-');
  const value = brand[setting];
  if (value === null) return null;
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  return (typeof value === 'object' ? Object.values(value).join(', ') : String(value)) || null;
}

/** Records how the brand now differs from the actor's copy of it, which was read before their change. */
export async function auditBrandChange(tx: Tx, actor: AuditActor & { brand: BrandRow }): Promise<void> {
  const before = actor.brand;
  const after = theRow(await tx.db.select().from(brands).where(eq(brands.id, before.id)));
  const changes: AuditChange[] = [];
  for (const [setting, field] of Object.entries(SETTINGS) as [Setting, string][]) {
    if (isDeepStrictEqual(before[setting], after[setting])) continue;
    changes.push({ field, from: await inWords(tx, before, setting), to: await inWords(tx, after, setting) });
  }
  if (changes.length > 0) {
    const summary = changes.length === 1 ? 'Changed a setting' : `Changed ${changes.length} settings`;
    await recordAudit(tx, actor, 'settings.changed', summary, changes);
  }
  if (before.logo_key !== after.logo_key) {
    await recordAudit(
      tx,
      actor,
      'settings.logo_changed',
      `${after.logo_key ? 'Changed' : 'Removed'} the logo`,
    );
  }
  if (before.hud_secret !== after.hud_secret) {
    await recordAudit(tx, actor, 'settings.hud_secret_regenerated', 'Regenerated the HUD secret');
  }
}
