export interface SettingRange {
  label: string;
  min: number;
  max: number;
  /** What an empty value stands for. */
  standard: number;
}

export const SETTING_RANGES = {
  reply_edit_window_minutes: { label: 'Reply edit window', min: 1, max: 1440, standard: 30 },
  auto_archive_days: { label: 'Auto-archive days', min: 1, max: 365, standard: 7 },
  auto_close_days: { label: 'Auto-close days', min: 1, max: 365, standard: 7 },
  invitation_expiry_hours: { label: 'Invitation expiry', min: 1, max: 720, standard: 168 },
  max_team_size: { label: 'Maximum team size', min: 1, max: 50, standard: 5 },
} satisfies Record<string, SettingRange>;

export const rangeMessage = ({ label, min, max }: SettingRange): string =>
  `${label} must be a whole number from ${min} to ${max}`;

/** Who gets a new ticket: one member, each member in turn, or nobody until it is claimed. */
export const ASSIGNMENT_MODES = ['fixed', 'round_robin', 'shared'] as const;

export type AssignmentMode = (typeof ASSIGNMENT_MODES)[number];

export const RESPONSE_HOURS: SettingRange = { label: 'Response time', min: 1, max: 720, standard: 24 };
