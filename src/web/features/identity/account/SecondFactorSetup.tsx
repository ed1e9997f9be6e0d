import { lazy, Suspense, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { CodeInput } from '../auth/CodeInput.tsx';

const QrCode = lazy(() => import('./QrCode.tsx'));

export function StartSetupDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { currentPassword: '' } });
  const submit = submitWith(form, async (body) => {
    await api('POST /account/second-factor/setup', { body });
    await refresh('sessions');
    onClose();
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Set up two-step login"
      description="You need an authenticator app on your phone or computer."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Current password" error={form.formState.errors.currentPassword?.message}>
          <Input type="password" autoComplete="current-password" {...form.register('currentPassword')} />
        </Field>
        <FormFooter form={form} action="Continue" onCancel={onClose} />
      </form>
    </Dialog>
  );
}

const cancel = (): Promise<void> =>
  act({
    call: () => api('DELETE /account/second-factor/setup'),
    refreshes: 'sessions',
    failure: 'Failed to cancel the set-up',
  });

interface Props {
  setup: { key: string; uri: string };
  onDone: (recoveryCodes: string[]) => Promise<void>;
}

export function SecondFactorSetup({ setup, onDone }: Props): ReactNode {
  const form = useForm({ defaultValues: { code: '' } });
  const submit = submitWith(form, async (body) =>
    onDone((await api('POST /account/second-factor/turn-on', { body })).recovery_codes),
  );
  return (
    <div className="flex flex-wrap gap-5">
      <div className="size-48 shrink-0">
        <Suspense>
          <QrCode text={setup.uri} />
        </Suspense>
      </div>
      <form onSubmit={submit} className="flex min-w-0 flex-1 basis-64 flex-col gap-4">
        <p>Scan this with your authenticator app, or type the key into it.</p>
        <div className="flex flex-wrap items-center gap-2">
          <output aria-label="Key" className="font-mono text-xs select-all">
            {setup.key.replace(/.{4}\B/g, '$& ')}
          </output>
          <CopyButton text={setup.key} />
        </div>
        <Field
          label="Code from the app"
          hint="Turning it on signs out your other devices."
          error={form.formState.errors.code?.message}
        >
          <CodeInput {...form.register('code')} />
        </Field>
        <FormFooter form={form} action="Turn on" onCancel={cancel} />
      </form>
    </div>
  );
}
