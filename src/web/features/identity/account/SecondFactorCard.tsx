import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { plural } from '#contracts/platform/text.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh, useApi } from '#web/lib/queries.ts';
import { useSentCode } from '#web/lib/sent-code.ts';
import { useUser } from '#web/lib/session.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { toast } from '#web/ui/toast.ts';
import { SecondFactorField } from '../auth/SecondFactorField.tsx';
import { SecondFactorSetup, StartSetupDialog } from './SecondFactorSetup.tsx';

interface CodeDialogProps {
  title: string;
  description: string;
  action: string;
  send: (body: { code: string }) => Promise<void>;
  onClose: () => void;
}

function CodeDialog({ title, description, action, send, onClose }: CodeDialogProps): ReactNode {
  const form = useForm({ defaultValues: { code: '' } });
  return (
    <Dialog open onOpenChange={onClose} title={title} description={description}>
      <FormProvider {...form}>
        <form onSubmit={submitWith(form, (body) => send(body).then(onClose))} className="flex flex-col gap-4">
          <SecondFactorField />
          <FormFooter form={form} action={action} onCancel={onClose} />
        </form>
      </FormProvider>
    </Dialog>
  );
}

function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  return (
    <>
      <p>
        <strong className="font-medium">Keep these recovery codes away from your phone.</strong> Each works
        once in place of the app. They are not shown again.
      </p>
      <ul
        aria-label="Recovery codes"
        className="grid gap-x-6 gap-y-1 rounded-md border bg-raised px-3 py-2 font-mono text-xs sm:grid-cols-2"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Actions>
        <CopyButton text={codes.join('\n')} />
        <Button size="sm" variant="primary" onClick={onDone}>
          I have saved them
        </Button>
      </Actions>
    </>
  );
}

async function turnOff(body: { code: string }): Promise<void> {
  toast((await api('POST /account/second-factor/turn-off', { body })).message);
  await refresh('sessions');
}

export function SecondFactorCard(): ReactNode {
  const query = useApi('GET /account/second-factor', {}, { staleTime: 0 });
  const [codes, keepCodes] = useSentCode<string[]>(`user-${useUser()?.id}:recovery-codes`);
  const [dialog, setDialog] = useState<'setup' | 'codes' | 'off'>();
  const onClose = (): void => setDialog(undefined);
  const showCodes = (fresh: string[]): Promise<void> => {
    keepCodes(fresh);
    return refresh('sessions');
  };
  return (
    <Card
      title="Two-step Login"
      description="Every login and password reset also asks for a code from an authenticator app, so your password or your avatar alone is not enough."
    >
      <Loaded query={query} failure="Failed to load two-step login" skeleton={<Skeleton rows={1} />}>
        {({ is_on, recovery_codes_left, setup }) => {
          if (setup) return <SecondFactorSetup key={setup.key} setup={setup} onDone={showCodes} />;
          if (is_on && codes) return <RecoveryCodes codes={codes} onDone={() => keepCodes(undefined)} />;
          return (
            <div className="flex flex-wrap items-center gap-2">
              <Badge tone={is_on ? 'success' : 'neutral'}>{is_on ? 'On' : 'Off'}</Badge>
              <p className="flex-1 whitespace-nowrap text-muted">
                {is_on && `${plural(recovery_codes_left, 'recovery code')} left`}
              </p>
              {is_on && <Button onClick={() => setDialog('codes')}>New recovery codes</Button>}
              <Button onClick={() => setDialog(is_on ? 'off' : 'setup')}>
                {is_on ? 'Turn off' : 'Set up'}
              </Button>
            </div>
          );
        }}
      </Loaded>
      {dialog === 'setup' && <StartSetupDialog onClose={onClose} />}
      {dialog === 'codes' && (
        <CodeDialog
          title="Get new recovery codes"
          description="Your old ones stop working."
          action="Replace them"
          send={async (body) =>
            showCodes((await api('POST /account/second-factor/recovery-codes', { body })).recovery_codes)
          }
          onClose={onClose}
        />
      )}
      {dialog === 'off' && (
        <CodeDialog
          title="Turn off two-step login?"
          description="To move to a new phone, turn it off and set it up again."
          action="Turn off"
          send={turnOff}
          onClose={onClose}
        />
      )}
    </Card>
  );
}
