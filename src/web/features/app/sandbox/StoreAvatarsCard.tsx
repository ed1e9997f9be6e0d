import { FileText, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { SandboxAvatar } from '#contracts/app/sandbox/routes.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Input, Field } from '#web/ui/Field.tsx';
import { toast } from '#web/ui/toast.ts';
import { useGridAction, type InWorld } from './api.ts';
import { DropNotecardDialog, StartAvatarDialog } from './StoreAvatarDialogs.tsx';

function Conversation({
  me,
  store,
  online,
}: {
  me: SandboxAvatar;
  store: SandboxAvatar;
  online: boolean;
}): ReactNode {
  const [isWriting, setWriting] = useState(false);
  const form = useForm({ defaultValues: { text: '' } });
  const { errors, isSubmitting } = form.formState;
  const submit = submitWith(form, async ({ text }) => {
    await api('POST /sandbox/avatars/:uuid/ims', {
      params: { uuid: me.uuid },
      body: { to_uuid: store.uuid, text },
    });
    form.reset();
    toast(online ? 'The IM is sent.' : 'The grid keeps the IM until the avatar is back.');
  });
  const presence = useGridAction(() =>
    api('POST /sandbox/avatars/:uuid/presence', { params: { uuid: store.uuid }, body: { online: !online } }),
  );
  return (
    <li className="flex flex-col gap-2 py-3">
      <form onSubmit={submit}>
        <Field
          label={`IM to ${store.name}`}
          error={errors.text?.message ?? errors.root?.message}
          aside={!online && <Badge tone="warning">Offline</Badge>}
        >
          <div className="flex gap-2">
            <Input autoComplete="off" className="min-w-0 flex-1" {...form.register('text')} />
            <Button type="submit" busy={isSubmitting}>
              Send IM
            </Button>
          </div>
        </Field>
      </form>
      <div className="flex flex-wrap gap-2">
        <Button size="sm" icon={FileText} onClick={() => setWriting(true)}>
          Drop a notecard
        </Button>
        <Button size="sm" busy={presence.busy} onClick={() => presence.run()}>
          {online ? 'Log it out' : 'Let it log in'}
        </Button>
      </div>
      {isWriting && <DropNotecardDialog from={me} to={store} onClose={() => setWriting(false)} />}
    </li>
  );
}

export function StoreAvatarsCard({ world, me }: InWorld): ReactNode {
  const [isStarting, setStarting] = useState(false);
  return (
    <Card
      title="Stores' avatars"
      description="Write to one, and the store's reply comes back from it. Give a template a notecard, and it writes that too."
      action={
        <Button size="sm" icon={Plus} onClick={() => setStarting(true)}>
          Start one
        </Button>
      }
    >
      <ul className="-my-3 divide-y empty:hidden">
        {world.store_avatars.map((store) => (
          <Conversation
            key={store.uuid}
            me={me}
            store={store}
            online={world.avatars.some(({ uuid, online }) => uuid === store.uuid && online)}
          />
        ))}
      </ul>
      {isStarting && <StartAvatarDialog onClose={() => setStarting(false)} />}
    </Card>
  );
}
