import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Field, Input, Select } from '#web/ui/Field.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { useGridAction, type InWorld } from './api.ts';

export function AvatarCard({ world, me, onPick }: InWorld & { onPick: (uuid: string) => void }): ReactNode {
  const form = useForm({ defaultValues: { name: '' } });
  const { errors, isSubmitting } = form.formState;
  const add = submitWith(form, async (body) => {
    const { uuid } = await api('POST /sandbox/avatars', { body });
    await refresh('sandbox');
    onPick(uuid);
    form.reset();
  });
  const presence = useGridAction((online: boolean) =>
    api('POST /sandbox/avatars/:uuid/presence', { params: { uuid: me.uuid }, body: { online } }),
  );
  return (
    <Card title="Your avatar" action={<CopyButton text={me.uuid} label="Copy UUID" />}>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <Field label="Act as">
          <Select value={me.uuid} onChange={(event) => onPick(event.target.value)}>
            {world.avatars.map(({ uuid, name }) => (
              <option key={uuid} value={uuid}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
        <form onSubmit={add}>
          <Field label="Or someone new" error={errors.name?.message ?? errors.root?.message}>
            <div className="flex gap-2">
              <Input placeholder="First Last" autoComplete="off" {...form.register('name')} />
              <Button type="submit" icon={Plus} busy={isSubmitting}>
                Add
              </Button>
            </div>
          </Field>
        </form>
      </div>
      <Switch
        label="Online"
        description="A redelivery waits while its recipient is offline."
        checked={world.avatars.some(({ uuid, online }) => uuid === me.uuid && online)}
        onChange={presence.run}
      />
    </Card>
  );
}
