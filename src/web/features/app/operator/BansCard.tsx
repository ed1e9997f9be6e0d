import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { perform } from './api.ts';

function BanDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { avatar: '', reason: '' } });
  const { errors } = form.formState;
  const submit = submitWith(form, async (body) => {
    await perform(api('POST /operator/bans', { body }));
    onClose();
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Ban an avatar"
      description="They can no longer sign in, as staff or as a customer, and the brands that they own are suspended. Nothing is deleted."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Avatar name or UUID" error={errors.avatar?.message}>
          <Input {...form.register('avatar')} />
        </Field>
        <Field label="Reason" hint="They and their teams are shown this." error={errors.reason?.message}>
          <Input {...form.register('reason')} />
        </Field>
        <FormFooter form={form} action="Ban" danger onCancel={onClose} />
      </form>
    </Dialog>
  );
}

const lift = (uuid: string, name: string): Promise<void> =>
  act({
    question: {
      title: `Lift the ban on ${name}?`,
      message: 'Their brands stay suspended until you lift each.',
      action: 'Lift',
    },
    call: () => api('DELETE /operator/bans/:uuid', { params: { uuid } }),
    refreshes: 'operator',
    failure: 'Failed to lift the ban',
  });

export function BansCard(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Card
      title="Banned avatars"
      action={
        <Button size="sm" onClick={() => setOpen(true)}>
          Ban an avatar
        </Button>
      }
    >
      <Loaded query={useApi('GET /operator/bans', {})} failure="Failed to load the bans">
        {({ bans }) =>
          bans.length === 0 ? (
            <p className="text-muted">Nobody is banned.</p>
          ) : (
            bans.map(({ avatar_uuid, avatar_name, ban_reason, banned_at }) => (
              <div key={avatar_uuid} className="flex flex-wrap items-center gap-2 border-t pt-4">
                <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
                  <h3 className="font-medium">{avatar_name}</h3>
                  <p className="text-xs text-muted">
                    <bdi>{ban_reason}</bdi> · {banned_at && <Time value={banned_at} />}
                  </p>
                </div>
                <Button size="sm" onClick={() => lift(avatar_uuid, avatar_name)}>
                  Lift ban
                </Button>
              </div>
            ))
          )
        }
      </Loaded>
      {open && <BanDialog onClose={() => setOpen(false)} />}
    </Card>
  );
}
