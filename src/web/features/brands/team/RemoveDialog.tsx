import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Member } from '#contracts/brands/team/routes.ts';
import { plural } from '#contracts/platform/text.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input, Select } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { useBrand } from '../brand/api.ts';
import { MemberOptions } from './MemberOptions.tsx';
import { SecretChoice } from './SecretChoice.tsx';
import { toastTeamChange } from './toast-change.ts';

export function RemoveDialog({
  member,
  team,
  onClose,
}: {
  member: Member;
  team: Member[];
  onClose: () => void;
}): ReactNode {
  const params = { brandId: useBrand().id, userId: member.user_id };
  const form = useForm({ defaultValues: { reassign_to: '', name: '', regenerate_hud_secret: true } });
  const { errors } = form.formState;
  const { display_name: name, active_tickets: tickets } = member;
  const submit = submitWith(
    form,
    async ({ reassign_to, regenerate_hud_secret }) => {
      const query = { reassign_to: reassign_to || undefined, regenerate_hud_secret };
      toastTeamChange(await api('DELETE /brands/:brandId/members/:userId', { params, query }));
      await refresh(['brand', 'kiosks']);
      onClose();
    },
    ['Failed to remove member.', 'Network error removing member.'],
  );

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Remove ${name}?`}
      description="They lose access at once. Their replies and notes keep their name."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        {tickets ? (
          <Field
            label={`Reassign their ${plural(tickets, 'active ticket')} to`}
            error={errors.reassign_to?.message}
          >
            <Select
              {...form.register('reassign_to', {
                required: 'Please select a team member to reassign tickets to.',
              })}
            >
              <option value="">Select a team member</option>
              <MemberOptions members={team.filter(({ user_id }) => user_id !== member.user_id)} />
            </Select>
          </Field>
        ) : null}
        <SecretChoice of={member} {...form.register('regenerate_hud_secret')} />
        <Field label={`Type ${name} to confirm`} error={errors.name?.message}>
          <Input
            autoComplete="off"
            {...form.register('name', {
              validate: (typed) => typed.trim() === name || 'Name confirmation does not match.',
            })}
          />
        </Field>
        <FormFooter form={form} action="Remove Member" danger onCancel={onClose} />
      </form>
    </Dialog>
  );
}
