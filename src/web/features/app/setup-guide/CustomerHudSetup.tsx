import type { ReactNode } from 'react';
import type { SetupProgress } from '#contracts/app/setup-guide/routes.ts';
import { BrandScript } from '#web/features/brands/kiosks/BrandScript.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';
import { SandboxLink } from './SandboxLink.tsx';

export function CustomerHudSetup({ done, has_package }: SetupProgress): ReactNode {
  return (
    <Card
      title="Customer HUD Setup (optional)"
      description="Customers who wear it get their link by IM, wherever they are."
    >
      <Steps>
        <Step
          title="Make the HUD"
          done={done.customer_hud}
          actions={<BrandScript of="customer-hud" label="Get the customer HUD script" />}
        >
          Paste the script into a new script in {has_package && "the package's customer HUD, or in "}any prim.
        </Step>
        <Step
          title="Wear it and touch it"
          done={done.customer_hud}
          actions={<SandboxLink>Wear it in the sandbox</SandboxLink>}
        >
          Once your own link has arrived, pack the HUD with your products. It holds no secret.
        </Step>
      </Steps>
    </Card>
  );
}
