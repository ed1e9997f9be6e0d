import {
  QueryClient,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { RouteKey } from '#contracts/index.ts';
import type { Topic } from '#contracts/platform/live.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { ROUTE_TABLE } from '#contracts/route-table.ts';
import { ApiError } from './api-error.ts';
import { api, tokenFor, type AnyInput, type Input, type InputArgs, type Output } from './api.ts';
import { claimsOf } from './session.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 30 * SECOND,
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 1 && !(error instanceof ApiError && error.status >= 400),
    },
    // A change made offline fails at once, and the form keeps it. Queued, it would be lost with the tab.
    mutations: { networkMode: 'always' },
  },
});

type Params = { brandId?: number; ticketId?: number };
type Query<Key extends RouteKey> = { queryKey: unknown[]; queryFn: () => Promise<Output<Key>> };

/** A route's answer in the query cache, keyed by route, parameters, query and the session that asked. */
export function apiQuery<Key extends RouteKey>(key: Key, ...args: InputArgs<Key>): Query<Key> {
  const input = (args[0] ?? {}) as AnyInput;
  const session = claimsOf(tokenFor(key, input))?.sub;
  return {
    queryKey: [key, input.params ?? {}, input.query ?? {}, session],
    queryFn: () => api(key, ...args),
  };
}

type Options<Key extends RouteKey> = Omit<UseQueryOptions<Output<Key>>, 'queryKey' | 'queryFn'>;

export function useApi<Key extends RouteKey>(
  key: Key,
  input: Input<Key>,
  options?: Options<Key>,
): UseQueryResult<Output<Key>> {
  return useQuery<Output<Key>>({ ...apiQuery(key, ...([input] as InputArgs<Key>)), ...options });
}

export function prefetchApi<Key extends RouteKey>(key: Key, ...args: InputArgs<Key>): void {
  void queryClient.prefetchQuery(apiQuery(key, ...args));
}

/** One or more kinds of change. Each read's contract names those that outdate it. */
export type Topics = Topic | readonly Topic[];

interface Reach extends Params {
  /** Narrows it to the answers about a single ticket, or to all the others. */
  only?: 'one ticket' | 'the rest';
}

/** Reloads the cached answers that a change outdates, but for those about another brand or ticket. */
export async function refresh(topics: Topics, { brandId, ticketId, only }: Reach = {}): Promise<void> {
  const changed = [topics].flat();
  const agrees = (a?: number, b?: number): boolean => a === undefined || b === undefined || a === b;
  const predicate = ({ queryKey }: { queryKey: readonly unknown[] }): boolean => {
    const [key, params] = queryKey as [RouteKey, Params | undefined];
    const outdatedBy =
      ROUTE_TABLE[key]?.outdatedBy ?? (key.startsWith('GET /operator/') ? ['operator' as const] : []);
    if (!outdatedBy.some((topic) => changed.includes(topic))) return false;
    if (only && only !== (params?.ticketId === undefined ? 'the rest' : 'one ticket')) return false;
    return agrees(brandId, params?.brandId) && agrees(ticketId, params?.ticketId);
  };
  // A first load that is under way may predate the change. It is shown, and then repeated.
  const firstLoads = queryClient
    .getQueryCache()
    .findAll({ predicate, fetchStatus: 'fetching' })
    .filter(({ state }) => state.data === undefined);
  await Promise.all([
    queryClient.invalidateQueries({ predicate }),
    ...firstLoads.map(async ({ promise, queryKey }) => {
      await Promise.allSettled([promise]);
      await queryClient.invalidateQueries({ queryKey, exact: true });
    }),
  ]);
}

/**
 * Shows a change in a cached answer at once. If `change` is refused, the answer is put back and the refusal
 * is thrown on.
 */
export async function optimistically<Data, Result>(
  { queryKey }: { queryKey: unknown[]; queryFn: () => Promise<Data> },
  update: (data: Data) => Data,
  change: () => Promise<Result>,
): Promise<Result> {
  await queryClient.cancelQueries({ queryKey });
  const before = queryClient.getQueryData<Data>(queryKey);
  if (before) queryClient.setQueryData(queryKey, update(before));
  try {
    return await change();
  } catch (error) {
    queryClient.setQueryData(queryKey, before);
    throw error;
  } finally {
    void queryClient.invalidateQueries({ queryKey });
  }
}

/** A change with its pending and failed states. It stays pending until what it `refreshes` has reloaded. */
export function useChange<Result, Argument = void>(
  change: (argument: Argument) => Promise<Result>,
  refreshes?: Topics,
): UseMutationResult<Result, Error, Argument> {
  return useMutation({ mutationFn: change, onSuccess: () => refreshes && refresh(refreshes) });
}
