import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ProductInsights } from '#contracts/commerce/sales/routes.ts';
import { formatCount } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { CountBehind } from '#web/features/support/insights/Behind.tsx';
import { FigureTable } from '#web/features/support/insights/FigureTable.tsx';
import { useApi } from '#web/lib/queries.ts';
import { Card } from '#web/ui/Card.tsx';

/** It shows nothing to a brand with no sales and no ticket about a product in the period. */
export function ByProduct({ period }: { period: { days: number; tz: string } }): ReactNode {
  const params = { brandId: useBrand().id };
  const { data } = useApi(
    'GET /brands/:brandId/insights/products',
    { params, query: period },
    { placeholderData: keepPreviousData },
  );
  if (!data || data.totals.sales + data.totals.tickets === 0) return null;
  const figures = (
    { tickets, sales, tickets_per_100_sales }: ProductInsights['totals'],
    about: string,
  ): ReactNode[] => [
    <CountBehind key="tickets" count={tickets} search={{ counted: 'created', about }} />,
    formatCount(sales),
    tickets_per_100_sales?.toFixed(1) ?? 'No sales',
  ];
  return (
    <Card
      title="By product"
      description="Tickets about a product, against its sales in the same period. A group counts as one."
    >
      <FigureTable
        label="Figures by product"
        className="max-h-96"
        headings={['Product', 'Tickets', 'Sales', 'Tickets per 100 sales']}
        rows={[
          { key: 'all', name: 'All products', figures: figures(data.totals, 'any') },
          ...data.by_product.map((row) => ({
            key: `${row.is_group} ${row.name}`,
            name: <bdi>{row.name}</bdi>,
            figures: figures(row, `${row.is_group ? 'group' : 'product'}:${row.name}`),
          })),
        ]}
      />
    </Card>
  );
}
