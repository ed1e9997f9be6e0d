export const CHANNELS = ['kiosk', 'hud', 'web', 'im', 'notecard', 'staff'] as const;
/** How a ticket came in. */
export type Channel = (typeof CHANNELS)[number];

export const CHANNEL_LABELS: Record<Channel, string> = {
  kiosk: 'Kiosk',
  hud: 'HUD',
  web: 'Web',
  im: 'IM',
  notecard: 'Notecard',
  staff: 'Staff',
};
