import type { ReactNode } from 'react';
import { SECOND } from '#contracts/platform/time.ts';
import { CustomerHudSetup } from '#web/features/app/setup-guide/CustomerHudSetup.tsx';
import { KioskSetup } from '#web/features/app/setup-guide/KioskSetup.tsx';
import { MoneySetup } from '#web/features/app/setup-guide/MoneySetup.tsx';
import { PackageButton } from '#web/features/app/setup-guide/PackageButton.tsx';
import { StoreSetup } from '#web/features/app/setup-guide/StoreSetup.tsx';
import { useIsBilled } from '#web/features/billing/wallet/api.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { prefetchApi, useApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { Loaded } from '#web/ui/States.tsx';

const PROGRESS = 'GET /brands/:brandId/setup';
/** Most steps are done in-world, while this page stays open. */
const FOLLOW = { refetchInterval: 3 * SECOND, staleTime: 0 };

export const prefetch: Prefetch = ({ params }) => prefetchApi(PROGRESS, { params });

export default function SetupGuidePage(): ReactNode {
  const query = useApi(PROGRESS, { params: { brandId: useBrand().id } }, FOLLOW);
  const isBilled = useIsBilled();
  return (
    <BrandPage
      help="setup"
      title="Brand Setup Guide"
      description="Put a kiosk in your store, and customers can reach you."
      actions={query.data?.has_package && <PackageButton />}
    >
      <Loaded query={query} failure="Failed to load the setup guide">
        {(progress) => (
          <>
            <KioskSetup {...progress} />
            {isBilled && <MoneySetup done={progress.done} />}
            <StoreSetup {...progress} />
            <CustomerHudSetup {...progress} />
          </>
        )}
      </Loaded>
    </BrandPage>
  );
}
