import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { createContext, useLayoutEffect, useMemo, useState } from 'react';
import { formatCount } from '#contracts/platform/text.ts';
import { MINUTE } from '#contracts/platform/time.ts';
import { TICKETS_PER_PAGE } from '#contracts/support/queues/list.ts';
import type { Output } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import type { ListQuery } from './list-state.ts';
import { rememberOrder } from './place.ts';
import { steadied, type Row } from './steady-rows.ts';

type Page = Output<'GET /brands/:brandId/tickets'>;

interface InSight {
  ids: number[];
  /** How many tickets the earlier pages hold. */
  before: number;
  total: string;
}

/** The rows beside an open ticket. */
export const QueueInSight = createContext<InSight>({ ids: [], before: 0, total: '0' });

export interface QueuePage extends InSight {
  answer: UseQueryResult<Page>;
  rows: Row[];
  page: number;
  pages: number;
}

const rowsOf = (page?: Page): Row[] =>
  page?.tickets.map((ticket, at) => ({ ticket, preview: page.previews?.[at] })) ?? [];

/** A page of the list. While a ticket is open, its rows keep their places. */
export function useQueue(brandId: number, query: ListQuery, openId: number | undefined): QueuePage {
  const answer = useApi(
    'GET /brands/:brandId/tickets',
    { params: { brandId }, query: { ...query, with: 'previews' } },
    // A wait becomes overdue without any change that the live channel could tell of.
    { placeholderData: keepPreviousData, refetchInterval: query.queue === 'needs_reply' && MINUTE },
  );
  const { data, isPlaceholderData } = answer;
  const list = JSON.stringify(query);
  const [held, hold] = useState({ list, data, openId, rows: rowsOf(data) });
  if (!isPlaceholderData && (held.data !== data || held.openId !== openId || held.list !== list)) {
    const keepsPlaces = openId !== undefined && held.list === list;
    hold({
      list,
      data,
      openId,
      rows: keepsPlaces ? steadied(held.rows, rowsOf(data), openId) : rowsOf(data),
    });
  }
  const { rows } = held;
  const ids = useMemo(() => rows.map(({ ticket }) => ticket.id), [rows]);
  useLayoutEffect(() => rememberOrder(brandId, ids), [brandId, ids]);

  const { total = 0, total_capped, page = query.page } = data ?? {};
  const counted = total + rows.filter(({ hasLeft }) => hasLeft).length;
  return {
    answer,
    rows,
    ids,
    page,
    pages: Math.ceil(total / TICKETS_PER_PAGE) + (total_capped ? 1 : 0),
    before: (page - 1) * TICKETS_PER_PAGE,
    total: `${formatCount(counted)}${total_capped ? '+' : ''}`,
  };
}
