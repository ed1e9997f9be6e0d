export const SOURCE_KINDS = ['marketplace', 'caspervend'] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

export const SOURCE_LIMITS = {
  salt: 200,
  /** A notice that could not be read stays until it is dismissed. */
  keptDays: 90,
  /** Notices whose hash did not match, which are tried again with the next salt. */
  unverified: 200,
  perPage: 20,
} as const;
