import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { TEAM_FAILURE, useTeam } from '#web/features/brands/brand/members.ts';
import { failureToSave } from '#web/features/brands/settings/use-setting-form.ts';
import { MemberOptions } from '#web/features/brands/team/MemberOptions.tsx';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Card } from '#web/ui/Card.tsx';
import { Field, Select } from '#web/ui/Field.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { useQueueSettings } from './api.ts';

const AUTO_ASSIGN = {
  fixed: 'Every new ticket starts with one member.',
  round_robin: 'Used only while everyone is away, and for the tickets of a member who leaves.',
  shared: 'With a shared queue, used only for the tickets of a member who leaves.',
};

export function AutoAssignCard(): ReactNode {
  const params = { brandId: useBrand().id };
  const setting = useApi('GET /brands/:brandId/auto-assign', { params });
  const team = useTeam(params.brandId);
  const mode = useQueueSettings(params.brandId).data?.assignment_mode ?? 'fixed';
  const choose = (auto_assign_to: number | null): Promise<void> => {
    const name =
      team.data?.members.find(({ user_id }) => user_id === auto_assign_to)?.display_name ?? 'the owner';
    return act({
      question: {
        title: `Assign new tickets to ${name}?`,
        message: 'Tickets that are already open stay where they are.',
        action: 'Assign',
      },
      call: () => api('PUT /brands/:brandId/auto-assign', { params, body: { auto_assign_to } }),
      refreshes: 'brand',
      failure: failureToSave('auto-assign setting'),
    });
  };
  return (
    <Card title="Auto-Assign" description={AUTO_ASSIGN[mode]}>
      <Loaded query={team} failure={TEAM_FAILURE} skeleton={<Skeleton rows={1} />}>
        {({ members }) => (
          <Loaded query={setting} failure="Failed to load brand settings" skeleton={<Skeleton rows={1} />}>
            {({ auto_assign_to }) => (
              <Field label="Assign new tickets to" className="max-w-sm">
                <Select
                  value={auto_assign_to ?? ''}
                  onChange={(event) => choose(Number(event.target.value) || null)}
                >
                  <option value="">The owner (default)</option>
                  <MemberOptions members={members} />
                </Select>
              </Field>
            )}
          </Loaded>
        )}
      </Loaded>
    </Card>
  );
}
