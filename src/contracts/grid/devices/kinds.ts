/** A brand's own objects, which give its products and pay its refunds. */
export const BOX_KINDS = ['delivery-box', 'refund-box'] as const;
export type BoxKind = (typeof BOX_KINDS)[number];

const SCRIPTED_KINDS = ['relay', 'kiosk', 'terminal', 'payment-hud', ...BOX_KINDS] as const;

/** The store's avatar is a program, and the rest are scripted objects. */
export const DEVICE_KINDS = [...SCRIPTED_KINDS, 'store_avatar'] as const;
export type DeviceKind = (typeof DEVICE_KINDS)[number];

/** The customer HUD has a script too, but never pairs. */
export const OBJECT_KINDS = [...SCRIPTED_KINDS, 'customer-hud'] as const;
export type ObjectKind = (typeof OBJECT_KINDS)[number];

export const BOX_LABELS: Record<BoxKind, string> = {
  'delivery-box': 'delivery box',
  'refund-box': 'refund box',
};
