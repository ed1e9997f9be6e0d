import type { ReactNode } from 'react';
import { SettingsFrame } from '#web/features/app/settings/SettingsFrame.tsx';
import { useIsBilled } from '#web/features/billing/wallet/api.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { GROUPS, TEMPLATES } from '#web/features/brands/templates/catalogue.ts';
import { Legend } from '#web/features/brands/templates/Legend.tsx';
import { RetrieveNotecards } from '#web/features/brands/templates/RetrieveNotecards.tsx';
import { TemplateCard } from '#web/features/brands/templates/TemplateCard.tsx';
import { prefetchApi, useApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { Loaded } from '#web/ui/States.tsx';

const ALL = 'GET /brands/:brandId/inworld-notifications/templates';

export const prefetch: Prefetch = ({ params }) => prefetchApi(ALL, { params });

export default function TemplatesPage(): ReactNode {
  const params = { brandId: useBrand().id };
  const query = useApi(ALL, { params });
  const billing = useIsBilled();
  return (
    <SettingsFrame
      help="messages"
      title="In-World Notification Templates"
      description="What your brand says in Second Life, in your own words."
    >
      <RetrieveNotecards />
      <Legend />
      <Loaded query={query} failure="Failed to load templates">
        {({ templates }) =>
          GROUPS.filter((group) => billing || group !== 'Billing').map((group) => (
            <div key={group} className="flex flex-col gap-3">
              <h2 className="font-semibold">{group}</h2>
              {templates
                .filter(({ template_type }) => TEMPLATES[template_type].group === group)
                .map((template) => (
                  <TemplateCard key={template.template_type} template={template} />
                ))}
            </div>
          ))
        }
      </Loaded>
    </SettingsFrame>
  );
}
