import type { UseQueryResult } from '@tanstack/react-query';
import { MAX_AMOUNT_L } from '#contracts/billing/terms.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { useSite } from '#web/features/platform/site/api.ts';
import type { Output } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';

export function useIsBilled(): boolean {
  return useSite()?.billing ?? false;
}

export function useWallet(): UseQueryResult<Output<'GET /wallet/balance'>> {
  return useApi('GET /wallet/balance', {}, { staleTime: 0 });
}

/** Whole L$ as people type them: `1500`, `L$1,500` or in full-width digits. NaN for anything else. */
export function readAmount(text: string): number {
  const [, digits] = /^(?:L\$ ?)?(\d+|\d{1,3}(?:[, ]\d{3})+)$/i.exec(text.normalize('NFKC').trim()) ?? [];
  return Number(digits?.replace(/\D/g, ''));
}

/** Rules for `register` on a field of whole L$. */
export function amountRules(invalid: string): { validate: (text: string) => string | true } {
  return {
    validate(text) {
      if (!(readAmount(text) >= 1)) return invalid;
      return readAmount(text) <= MAX_AMOUNT_L || `The most at one time is ${lindens(MAX_AMOUNT_L)}`;
    },
  };
}
