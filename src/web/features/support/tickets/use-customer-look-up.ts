import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { isUuid, toUsername } from '#contracts/grid/avatars/names.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { queryClient } from '#web/lib/queries.ts';

const START_OF_UUID = /^[0-9a-f]{8}-/i;

/** What is wrong with the text itself, before anyone is asked. */
export function avatarFormatProblem(text: string): string | undefined {
  if (!text) return 'Customer UUID is required';
  if (isUuid(text) || (toUsername(text) && !START_OF_UUID.test(text))) return undefined;
  return 'Customer UUID must be in the format xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx';
}

export interface CustomerLookUp {
  found?: { uuid: string; avatarName: string };
  searching: boolean;
  problem?: string;
  /** Call it when the field is left. */
  settle: () => void;
  /** Looks the text up now, unless that is done. If it fails, `problem` says why. */
  resolve: () => Promise<CustomerLookUp['found']>;
}

/** A UUID is looked up as soon as it is whole. A name could always go on, so it waits until the field is left. */
export function useCustomerLookUp(brandId: number, text: string): CustomerLookUp {
  const [settled, setSettled] = useState<string>();
  const enabled = !avatarFormatProblem(text) && (isUuid(text) || text === settled);
  const query = {
    queryKey: ['avatar look-up', {}, text],
    queryFn: () => api('POST /brands/:brandId/validate-uuid', { params: { brandId }, body: { uuid: text } }),
    staleTime: Infinity,
  };
  const { data, error, isFetching, refetch } = useQuery({ ...query, enabled });
  return {
    found: data,
    searching: isFetching,
    problem: error
      ? errorMessage(error, ['Failed to validate UUID', 'Network error while validating UUID'])
      : undefined,
    settle: () => (enabled && error ? void refetch() : setSettled(text)),
    resolve: () => queryClient.fetchQuery(query).catch(() => undefined),
  };
}
