export const DEVICE_KINDS = ['relay', 'kiosk', 'terminal', 'payment-hud'] as const;
export type DeviceKind = (typeof DEVICE_KINDS)[number];

/** The customer HUD has a script too, but never pairs. */
export const OBJECT_KINDS = [...DEVICE_KINDS, 'customer-hud'] as const;
export type ObjectKind = (typeof OBJECT_KINDS)[number];
