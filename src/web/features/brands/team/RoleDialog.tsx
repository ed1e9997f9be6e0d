import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Member } from '#contracts/brands/team/routes.ts';
import { ROLE_LABELS, type Role } from '#contracts/platform/roles.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { useBrand } from '../brand/api.ts';
import { ROLE_SUMMARIES } from '../brand/members.ts';
import { SecretChoice } from './SecretChoice.tsx';
import { toastTeamChange } from './toast-change.ts';

export function RoleDialog({
  member,
  role,
  onClose,
}: {
  member: Member;
  role: Role;
  onClose: () => void;
}): ReactNode {
  const params = { brandId: useBrand().id, userId: member.user_id };
  const form = useForm({ defaultValues: { regenerate_hud_secret: true } });
  const verb = role === member.can.promoteTo ? 'Promote' : 'Demote';
  const submit = submitWith(
    form,
    async (choice) => {
      toastTeamChange(
        await api('PUT /brands/:brandId/members/:userId/role', { params, body: { role, ...choice } }),
      );
      await refresh(['brand', 'kiosks']);
      onClose();
    },
    ['Failed to update role.', 'Network error updating role.'],
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`${verb} ${member.display_name} to ${ROLE_LABELS[role]}?`}
      description={ROLE_SUMMARIES[role]}
      focusOn="[type=submit]"
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <SecretChoice of={member} {...form.register('regenerate_hud_secret')} />
        <FormFooter form={form} action={verb} onCancel={onClose} />
      </form>
    </Dialog>
  );
}
