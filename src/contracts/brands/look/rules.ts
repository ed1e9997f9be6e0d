export const PORTAL_THEMES = ['dark', 'light', 'device'] as const;

export const LOOK_LIMITS = {
  slug: 40,
  formerSlugs: 5,
  bannerWidth: 600,
  bannerStored: { width: 1920, height: 480 },
} as const;

export const SLUG = /^(?=.{3})[a-z\d]+(-[a-z\d]+)*$/;
export const SLUG_RULE = `Use 3 to ${LOOK_LIMITS.slug} lower-case letters, digits and single hyphens`;

export const COLOUR = /^#[\da-f]{6}$/i;
