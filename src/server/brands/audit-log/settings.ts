import type { AuditChange } from '#contracts/brands/audit-log/actions.ts';

/** The brand's settings whose values the log may show. */
export const SETTING_LABELS = {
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
  requeue_when_away: 'Replies to someone away return to the queue',
  representatives_read_all: 'Representatives read all tickets',
  mentions_give_access: 'A mention gives access',
  auto_archive_days: 'Days until archiving',
  auto_close_days: 'Days until closing',
  reply_edit_window_minutes: 'Minutes to edit a reply',
  managers_can_invite: 'Managers can invite',
  invitation_expiry_hours: 'Hours until an invitation expires',
  max_team_size: 'Largest team size',
  inworld_notifications_enabled: 'In-world notifications',
  inworld_im_enabled: 'Instant messages',
  inworld_notecard_enabled: 'Notecards',
  im_tickets_enabled: 'IMs open tickets',
  web_sign_in_enabled: 'Sign-in from the web',
};

export type Setting = keyof typeof SETTING_LABELS;

/** As the brand's row has it, but for `auto_assign_to`, which is the member's name. */
export type SettingValue = string | number | boolean | string[] | null;

export interface SettingChange {
  setting: Setting;
  from: SettingValue;
  to: SettingValue;
}

function inWords(setting: Setting, value: SettingValue): string | null {
  if (value === null) return setting === 'auto_assign_to' ? 'The owner' : null;
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (setting === 'assignment_mode') return String(value).replace('_', '-');
  return [value].flat().join(', ') || null;
}

export function wordSettingChange({ setting, from, to }: SettingChange): AuditChange {
  return { field: SETTING_LABELS[setting], from: inWords(setting, from), to: inWords(setting, to) };
}
