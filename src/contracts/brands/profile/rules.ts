import { LIMITS } from '#contracts/platform/limits.ts';
import { fitsLimit } from '#contracts/platform/text.ts';

export const SOCIAL_LINKS = [
  'website',
  'marketplace_url',
  'social_link_1',
  'social_link_2',
  'social_link_3',
  'social_link_4',
  'social_link_5',
  'social_link_6',
] as const;
export type SocialLink = (typeof SOCIAL_LINKS)[number];

export const LOGO_TOO_NARROW = `Logo must be at least ${LIMITS.logoWidth}px wide.`;
export const LOGO_TRANSPARENT = 'Logo cannot have transparency. Please use an image with a solid background.';

/** Other keyboards and decorated names bring any sign beyond ASCII, so only these are refused. */
const REFUSED_SIGNS = /["#$%*+/:;<=>@\\^_`{|}~]/g;

/** Why a brand cannot be renamed so, or undefined if it can. The signs of its `current` name stay good. */
export function nameProblem(name: string, current: string): string | undefined {
  if (!fitsLimit(name, LIMITS.profileName))
    return `Brand name cannot exceed ${LIMITS.profileName} characters`;
  const refused = new Set(name.match(REFUSED_SIGNS)?.filter((sign) => !current.includes(sign)));
  if (refused.size === 0) return undefined;
  return `Brand name cannot contain ${[...refused].join(' ')} (use letters, numbers, spaces and - ' . , & ( ) ! ? [ ])`;
}

export function descriptionProblem(description: string): string | undefined {
  if (!fitsLimit(description, LIMITS.profileDescription)) {
    return `Description cannot exceed ${LIMITS.profileDescription} characters`;
  }
  return /https?:\/\/|\bwww\./i.test(description) ? 'Description: no links allowed' : undefined;
}

export function isWebAddress(text: string): boolean {
  try {
    return /^https?:\/\/\S+$/i.test(text) && new URL(text).hostname !== '';
  } catch {
    return false;
  }
}

/** A region's name may hold spaces, so only the start is judged. */
export const isSlurl = (text: string): boolean => /^(https?|secondlife):\/\/\S/i.test(text);
