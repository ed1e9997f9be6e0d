import type { ReactNode } from 'react';
import type { BrandAbilities } from '#contracts/brands/brand/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { ProductsTab } from '#web/features/commerce/products/ProductsTab.tsx';
import { DeliveryTab } from '#web/features/commerce/redelivery/DeliveryTab.tsx';
import { RefundsTab } from '#web/features/commerce/refunds/RefundsTab.tsx';
import { SalesTab } from '#web/features/integrations/sales-sources/SalesTab.tsx';
import { Tabs, type Tab } from '#web/ui/Tabs.tsx';

const TABS: (Tab & { needs?: keyof BrandAbilities })[] = [
  { label: 'Products', Content: ProductsTab },
  { label: 'Sales', Content: SalesTab, needs: 'administer' },
  { label: 'Delivery', Content: DeliveryTab, needs: 'editContent' },
  { label: 'Refunds', Content: RefundsTab, needs: 'administer' },
];

export default function StorePage(): ReactNode {
  const { can } = useBrand();
  return (
    <BrandPage title="Store" description="What you sell, and how the desk puts a purchase right.">
      <Tabs label="Store" tabs={TABS.filter(({ needs }) => !needs || can[needs])} />
    </BrandPage>
  );
}
