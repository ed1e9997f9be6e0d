import { Plus, Zap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Rule } from '#contracts/integrations/rules/routes.ts';
import { SettingsFrame } from '#web/features/app/settings/SettingsFrame.tsx';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { useTeam } from '#web/features/brands/brand/members.ts';
import { RuleDialog } from '#web/features/integrations/rules/RuleDialog.tsx';
import { RuleRow } from '#web/features/integrations/rules/RuleRow.tsx';
import { prefetchApi, useApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { Button } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';

export const prefetch: Prefetch = ({ params }) => {
  prefetchApi('GET /brands/:brandId/rules', { params });
  prefetchApi('GET /brands/:brandId/members', { params });
  prefetchApi('GET /brands/:brandId/ticket-topics', { params });
};

export default function RulesPage(): ReactNode {
  const { id: brandId, can } = useBrand();
  const query = useApi('GET /brands/:brandId/rules', { params: { brandId } });
  const team = useTeam(brandId);
  const [editing, setEditing] = useState<{ rule?: Rule }>();
  // A manager has the rules, but none of the other settings.
  const Frame = can.administer ? SettingsFrame : BrandPage;
  return (
    <Frame
      help="hours-and-rules#write-a-rule"
      title="Rules"
      description="What the desk does by itself. Rules act from the top down, and one never sets off another."
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
          Add rule
        </Button>
      }
    >
      <Loaded query={team} failure="Failed to load the rules.">
        {() => (
          <Loaded query={query} failure="Failed to load the rules.">
            {({ rules }) =>
              rules.length === 0 ? (
                <EmptyState icon={Zap} title="No rules">
                  Start with something that you do to every new ticket.
                </EmptyState>
              ) : (
                <ul className={`${CARD} divide-y`}>
                  {rules.map((rule) => (
                    <RuleRow key={rule.id} rule={rule} onEdit={() => setEditing({ rule })} />
                  ))}
                </ul>
              )
            }
          </Loaded>
        )}
      </Loaded>
      {editing && <RuleDialog rule={editing.rule} onClose={() => setEditing(undefined)} />}
    </Frame>
  );
}
