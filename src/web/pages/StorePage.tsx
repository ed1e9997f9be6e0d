import type { ReactNode } from 'react';
import type { BrandAbilities } from '#contracts/brands/brand/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { ProductsTab } from '#web/features/commerce/products/ProductsTab.tsx';
import { DeliveryTab } from '#web/features/commerce/redelivery/DeliveryTab.tsx';
import { RefundsTab } from '#web/features/commerce/refunds/RefundsTab.tsx';
import { SalesTab } from '#web/features/integrations/sales-sources/SalesTab.tsx';
import type { HelpTopic } from '#web/features/platform/help/topics.ts';
import { Tabs, useOpenTab, type Tab } from '#web/ui/Tabs.tsx';

const TABS: (Tab & { help: HelpTopic; needs?: keyof BrandAbilities })[] = [
  { label: 'Products', help: 'purchases', Content: ProductsTab },
  { label: 'Sales', help: 'sales', Content: SalesTab, needs: 'administer' },
  { label: 'Delivery', help: 'redelivery', Content: DeliveryTab, needs: 'editContent' },
  { label: 'Refunds', help: 'refunds', Content: RefundsTab, needs: 'administer' },
];

export default function StorePage(): ReactNode {
  const { can } = useBrand();
  const tabs = TABS.filter(({ needs }) => !needs || can[needs]);
  const open = useOpenTab(tabs);
  return (
    <BrandPage
      help={open?.help ?? 'purchases'}
      title="Store"
      description="What you sell, and how the desk puts a purchase right."
    >
      <Tabs label="Store" tabs={tabs} />
    </BrandPage>
  );
}
