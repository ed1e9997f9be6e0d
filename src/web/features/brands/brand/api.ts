import type { UseQueryResult } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { createContext, use } from 'react';
import type { Brand } from '#contracts/brands/brand/routes.ts';
import type { Output } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { currentBrand } from '#web/lib/session.ts';
import { useStore } from '#web/lib/store.ts';

/** A brand as the list of the caller's has it, with how it stands. */
export type ListedBrand = Output<'GET /brands'>['brands'][number];

export function useBrands(): UseQueryResult<{ brands: ListedBrand[] }> {
  return useApi('GET /brands', {});
}

/** The brand in the address, or else the one that this tab last had open. */
export function useCurrentBrand(): ListedBrand | undefined {
  const stored = useStore(currentBrand);
  const brandId = useParams({ strict: false, select: (params) => params.brandId }) ?? Number(stored);
  return useBrands().data?.brands.find(({ id }) => id === brandId);
}

export const BrandContext = createContext<Brand | undefined>(undefined);

/** The brand of a page under `/dashboard/brands/:brandId`. */
export function useBrand(): Brand {
  const brand = use(BrandContext);
  if (!brand) throw new Error('This component needs a brand in the address');
  return brand;
}
