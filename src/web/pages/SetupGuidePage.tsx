import { Link } from '@tanstack/react-router';
import { Box } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/api.ts';
import { BrandPage } from '#web/features/brands/BrandPage.tsx';
import { HudSecret } from '#web/features/brands/HudSecret.tsx';
import { KioskScript } from '#web/features/inworld/KioskScript.tsx';
import { useSite } from '#web/features/site/api.ts';
import { useUser } from '#web/lib/session.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';

export default function SetupGuidePage(): ReactNode {
  const brand = useBrand();
  const avatar = useUser()?.uuid;
  return (
    <BrandPage
      title="Brand Setup Guide"
      description="Put a kiosk in your store, and customers can reach you."
    >
      <Card
        title="Kiosk Setup"
        description={`A kiosk pairs with your brand, number ${brand.id}, by this secret. Whoever has it can sign in as any of your customers, so keep it to yourself.`}
      >
        <HudSecret />
        <KioskScript brandId={brand.id} />
        {useSite()?.mode === 'demo' && (
          <Link
            to="/sandbox"
            target="_blank"
            search={{ rez: 'kiosk', brand: String(brand.id), avatar }}
            className={`${buttonClass()} self-start`}
          >
            <Box />
            Rez a kiosk in the sandbox
          </Link>
        )}
      </Card>
    </BrandPage>
  );
}
