import { useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { TeamList } from '#web/features/brands/team/TeamList.tsx';
import { AgentPerformance } from '#web/features/support/ratings/AgentPerformance.tsx';
import { prefetchApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';

export const prefetch: Prefetch = ({ params }) => prefetchApi('GET /brands/:brandId/members', { params });

export default function TeamPage(): ReactNode {
  const agentId = Number(useSearch({ strict: false }).agent);
  return agentId > 0 ? <AgentPerformance key={agentId} agentId={agentId} /> : <TeamList />;
}
