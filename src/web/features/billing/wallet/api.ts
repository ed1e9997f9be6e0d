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

/** Rules for `register` on a field of whole L$. */
export function amountRules(invalid: string): { validate: (text: string) => string | true } {
  return {
    validate(text) {
      if (!/^\d+$/.test(text.trim()) || Number(text) < 1) return invalid;
      return Number(text) <= MAX_AMOUNT_L || `The most at one time is ${lindens(MAX_AMOUNT_L)}`;
    },
  };
}
