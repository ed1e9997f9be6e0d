import type { ReactNode } from 'react';
import type { MemberShifts } from '#contracts/brands/hours/routes.ts';
import type { Schedule } from '#contracts/brands/hours/schedule.ts';
import { api } from '#web/lib/api.ts';
import { refresh } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { useBrand } from '../brand/api.ts';
import { useDraftKey } from '../brand/draft-key.ts';
import { ScheduleFields } from './ScheduleFields.tsx';
import { ownZone } from './week.ts';

export function ShiftsDialog({ member, onClose }: { member: MemberShifts; onClose: () => void }): ReactNode {
  const params = { brandId: useBrand().id, userId: member.user_id };
  const shared = useSharedForm<Schedule, Schedule>({
    saved: member.shifts ?? { time_zone: ownZone(), weekly: [] },
    toValues: (saved) => saved,
    draftKey: useDraftKey(`shifts-${member.user_id}`),
  });
  const discard = (): void => {
    shared.form.reset();
    onClose();
  };
  const submit = shared.submitWith(async ({ values, previous }) => {
    await api('PUT /brands/:brandId/members/:userId/shifts', { params, body: { ...values, previous } });
    await refresh('team');
    discard();
  }, 'Failed to save the shifts.');
  return (
    <Dialog
      open
      onOpenChange={onClose}
      shape="md"
      title={`Shifts of ${member.name}`}
      description="Away is set when a shift ends, and taken off when the next one starts."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <ScheduleFields shared={shared} off="Off" unset="No shifts" />
        <FormFooter form={shared.form} action="Save shifts" onCancel={discard} />
      </form>
    </Dialog>
  );
}
