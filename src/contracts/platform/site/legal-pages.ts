export const LEGAL_PAGES = ['terms', 'privacy', 'refunds'] as const;
export type LegalPage = (typeof LEGAL_PAGES)[number];

export const LEGAL_TITLES: Record<LegalPage, string> = {
  terms: 'Terms of service',
  privacy: 'Privacy policy',
  refunds: 'Refund policy',
};

export const MAX_LEGAL_TEXT = 50_000;
