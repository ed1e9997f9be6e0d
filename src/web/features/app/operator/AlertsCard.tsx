import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { useApi, useChange } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input, Select } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { ShownOnce } from '#web/ui/ShownOnce.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { perform } from './api.ts';

function AddressDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { kind: 'discord' as 'discord' | 'signed', url: '' } });
  const [secret, setSecret] = useState<string | null>(null);
  const submit = submitWith(form, async (body) => {
    const saving = api('PUT /operator/alerts', { body });
    await perform(saving);
    const saved = await saving;
    if (saved.secret) setSecret(saved.secret);
    else onClose();
  });
  return (
    <Dialog open onOpenChange={onClose} title="Where to send alerts" shape="md">
      {secret ? (
        <ShownOnce label="Signing secret" secret={secret} onDone={onClose}>
          Alerts are signed with it, in the same way as a brand&apos;s webhooks.
        </ShownOnce>
      ) : (
        <form onSubmit={submit} className="flex flex-col gap-4">
          <Field label="Send to">
            <Select {...form.register('kind')}>
              <option value="discord">A Discord channel</option>
              <option value="signed">A webhook of your own</option>
            </Select>
          </Field>
          <Field
            label="Webhook address"
            hint="In Discord, it is under the channel's Integrations."
            error={form.formState.errors.url?.message}
          >
            <Input inputMode="url" autoComplete="off" {...form.register('url')} />
          </Field>
          <FormFooter form={form} action="Save" onCancel={onClose} />
        </form>
      )}
    </Dialog>
  );
}

export function AlertsCard(): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const test = useChange(() =>
    act({ call: () => api('POST /operator/alerts/test', {}), refreshes: 'operator' }),
  );
  const stop = (): Promise<void> =>
    act({
      question: {
        title: 'Stop sending alerts?',
        message: 'You will see them only here on the site.',
        action: 'Stop',
      },
      call: () => api('DELETE /operator/alerts', {}),
      refreshes: 'operator',
      failure: 'Failed to stop the alerts',
    });
  return (
    <Card
      title="Alerts"
      description="Hear when the relay, the terminal, backups or the disk fails, and when all is clear again."
    >
      <Loaded query={useApi('GET /operator/alerts', {})} failure="Failed to load the alerts' address">
        {({ channel, problem }) => (
          <>
            {problem && <Banner tone="warning">The last alert did not arrive. {problem}</Banner>}
            <div className="flex flex-wrap items-center gap-2">
              <p className="min-w-0 flex-1 basis-48 wrap-anywhere">
                {channel ? `They go to ${channel.host}.` : 'They show only here on the site.'}
              </p>
              {channel && (
                <Button size="sm" busy={test.isPending} onClick={() => test.mutate()}>
                  Send a test
                </Button>
              )}
              <Button size="sm" onClick={() => setEditing(true)}>
                {channel ? 'Change' : 'Add Discord or a webhook'}
              </Button>
              {channel && (
                <Button size="sm" onClick={stop}>
                  Stop
                </Button>
              )}
            </div>
          </>
        )}
      </Loaded>
      <p className="text-xs wrap-anywhere text-muted">
        A desk that is down cannot say so. Have an uptime monitor watch{' '}
        <code className="text-ink">{location.origin}/healthz/service</code>.
      </p>
      {isEditing && <AddressDialog onClose={() => setEditing(false)} />}
    </Card>
  );
}
