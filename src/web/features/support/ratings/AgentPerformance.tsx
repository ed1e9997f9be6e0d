import { useNavigate } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { ROLE_LABELS } from '#contracts/platform/roles.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BACK_LINK, BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { useApi } from '#web/lib/queries.ts';
import { Loaded } from '#web/ui/States.tsx';
import { AgentFigures } from './AgentFigures.tsx';
import { AgentRatings } from './AgentRatings.tsx';

export function AgentPerformance({ agentId }: { agentId: number }): ReactNode {
  const brandId = useBrand().id;
  const navigate = useNavigate();
  const agent = useMembers(brandId).find(({ user_id }) => user_id === agentId);
  const query = useApi('GET /brands/:brandId/agents/:agentId/ratings', { params: { brandId, agentId } });
  const back = (
    <button type="button" className={BACK_LINK} onClick={() => navigate({ to: '.', search: {} })}>
      <ArrowLeft />
      Back to Team
    </button>
  );
  return (
    <BrandPage
      help="insights"
      width="wide"
      back={back}
      title={agent ? `${agent.display_name} - Performance Details` : 'Performance Details'}
      description={agent && ROLE_LABELS[agent.role]}
    >
      <Loaded query={query} failure="Failed to load agent statistics">
        {(figures) => (
          <>
            <AgentFigures {...figures} />
            <AgentRatings agentId={agentId} />
          </>
        )}
      </Loaded>
    </BrandPage>
  );
}
