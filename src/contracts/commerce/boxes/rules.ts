import type { BoxKind } from '#contracts/grid/devices/kinds.ts';
import type { Role } from '#contracts/platform/roles.ts';

/** The lowest role that may pair and revoke each kind. */
export const BOX_KEEPERS: Record<BoxKind, Role> = { 'delivery-box': 'manager', 'refund-box': 'co-owner' };

/** What a refund box's script allows, unless its owner asks for other amounts. */
export const DEFAULT_CEILINGS = { max_refund_l: 1000, max_daily_l: 5000 };
export const MAX_CEILING = 10_000_000;
