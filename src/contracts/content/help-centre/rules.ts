export const HELP_LIMITS = {
  search: 200,
  synonymGroups: 100,
  synonymsInGroup: 30,
  synonym: 60,
  /** Different searches that found nothing, for one brand. */
  missesPerDay: 200,
} as const;

/** An answer on the portal is an FAQ or a public article. */
export const ANSWER_KINDS = ['faq', 'article'] as const;

export const articlePath = (brandId: number, articleId: number): string =>
  `/brands/${brandId}/articles/${articleId}`;
