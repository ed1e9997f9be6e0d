import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { isUuid } from '#contracts/grid/avatars/names.ts';
import { ROLE_LABELS, type Role } from '#contracts/platform/roles.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api, type Output } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh, useChange } from '#web/lib/queries.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { useBrand } from '../brand/api.ts';
import { ROLE_SUMMARIES } from '../brand/members.ts';

export type Sent = Output<'POST /brands/:brandId/invite'>;
const LOOK_UP_FAILURE = [
  'Invalid UUID or avatar not found in Second Life.',
  'Failed to validate UUID. Please try again.',
] as const;

/** The avatar is looked up first, so that the inviter sees who it is before anything is sent. */
export function InviteForm({
  roles,
  onSent,
  onCancel,
}: {
  roles: Role[];
  onSent: (sent: Sent) => void;
  onCancel: () => void;
}): ReactNode {
  const params = { brandId: useBrand().id };
  const form = useForm<{ role: Exclude<Role, 'owner'> }>({ defaultValues: { role: 'representative' } });
  const { errors, isSubmitting } = form.formState;
  const [typed, setTyped] = useState('');
  const lookUp = useChange((customer_uuid: string) =>
    api('POST /brands/:brandId/validate-invitation-uuid', { params, body: { customer_uuid } }),
  );
  const found = lookUp.data;

  const type = (text: string): void => {
    setTyped(text);
    if (isUuid(text.trim())) lookUp.mutate(text);
    else lookUp.reset();
  };
  const submit = submitWith(
    form,
    async ({ role }) => {
      if (!found) return lookUp.mutate(typed);
      onSent(
        await api('POST /brands/:brandId/invite', {
          params,
          body: { customer_uuid: found.avatar_uuid, role },
        }),
      );
      await refresh('team');
    },
    'Failed to send invitation.',
  );

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <Field
        label="Avatar name or UUID"
        hint={!found && 'Their username, such as first.last, and not their display name.'}
        error={lookUp.error ? errorMessage(lookUp.error, LOOK_UP_FAILURE) : undefined}
      >
        <Input
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={typed}
          onChange={(event) => type(event.target.value)}
        />
      </Field>
      {found && (
        <div role="status" className="flex items-center gap-3 rounded-md border bg-raised p-3">
          <Avatar name={found.avatar_name} uuid={found.avatar_uuid} />
          <div className="min-w-0 flex-1">
            <p className="font-medium wrap-anywhere">{found.avatar_name}</p>
            <p className="truncate text-xs text-muted">{found.avatar_uuid}</p>
          </div>
          <CircleCheck aria-label="Found" className="text-success" />
        </div>
      )}
      <fieldset className="flex flex-col gap-2">
        <legend className="mb-1.5 font-medium">Role</legend>
        {roles.map((role) => (
          <label
            key={role}
            className="grid cursor-pointer grid-cols-[auto_1fr] items-center gap-x-3 rounded-md border p-3 font-medium has-checked:border-accent has-checked:bg-accent-soft"
          >
            <input type="radio" value={role} className="size-4 accent-accent" {...form.register('role')} />
            {ROLE_LABELS[role]}
            <span className="col-start-2 text-xs leading-5 font-normal text-muted">
              {ROLE_SUMMARIES[role]}
            </span>
          </label>
        ))}
      </fieldset>
      <FormError message={errors.root?.message} />
      <Actions>
        <Button onClick={onCancel}>Cancel</Button>
        <Button
          type="submit"
          variant="primary"
          busy={isSubmitting || lookUp.isPending}
          disabled={!typed.trim()}
        >
          {found ? 'Send Invitation' : 'Find Avatar'}
        </Button>
      </Actions>
    </form>
  );
}
