import { Link } from '@tanstack/react-router';
import { Box, MapPin, MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSite } from '#web/features/platform/site/api.ts';
import { api } from '#web/lib/api.ts';
import { useApi, useChange } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';
import { toastError } from '#web/ui/toast.ts';

function PaymentHudButton(): ReactNode {
  const { data, mutate, reset, isPending } = useChange(() => api('POST /wallet/hud-script'));
  const ask = (): void => mutate(undefined, { onError: (error) => toastError(error) });
  return (
    <>
      <Button size="sm" icon={MonitorSmartphone} busy={isPending} onClick={ask}>
        Get the payment HUD
      </Button>
      {data && (
        <Dialog
          open
          onOpenChange={reset}
          title="Payment HUD"
          description="It shows your balance, your PIN and the way to the terminal. It cannot be paid, and cannot spend."
        >
          <div className="flex flex-col gap-4">
            <Steps>
              <Step title="Copy the script">It works once, within a day, and only for your avatar.</Step>
              <Step title="Paste it into a prim">
                Make a new script in the prim, replace its text, and save.
              </Step>
              <Step title="Wear it on your HUD">It replaces any payment HUD that you had.</Step>
            </Steps>
            <Actions>
              <CopyButton text={data.script} label="Copy the script" />
            </Actions>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** How L$ get into the personal balance. */
export function TopUp(): ReactNode {
  const { data, error, refetch } = useApi('GET /wallet/current-pin', {});
  const terminal = data?.terminal;
  const avatar = useUser()?.uuid;
  const isDemo = useSite()?.mode === 'demo';
  const look = buttonClass({ size: 'sm' });
  return (
    <div className="flex flex-col gap-3 rounded-lg border bg-surface p-3">
      <p className="text-muted">
        To top up, touch the payment terminal in-world. If it tells you the PIN{' '}
        <output aria-label="Payment PIN" className="font-mono font-semibold tracking-wider text-ink">
          {data?.pin ?? 'XXXX'}
        </output>
        , it is the real one: right-click it and pay. The L$ show here at once, and cannot be paid back out.
      </p>
      {error && (
        <Banner
          tone="danger"
          action={
            <Button size="sm" onClick={() => refetch()}>
              Retry
            </Button>
          }
        >
          Failed to load your PIN
        </Banner>
      )}
      {data && !terminal?.online && (
        <Banner tone="warning">
          {terminal
            ? 'The terminal is offline just now. Please try again later.'
            : "This desk's operator has not set up a terminal yet."}
        </Banner>
      )}
      <div className="flex flex-wrap gap-2">
        {isDemo && (
          <Link to="/sandbox" target="_blank" search={{ avatar }} className={look}>
            <Box />
            Pay in the sandbox
          </Link>
        )}
        {terminal && !isDemo && (
          <a href={terminal.slurl} target="_blank" rel="noreferrer" className={look} title={terminal.region}>
            <MapPin />
            Go to the terminal
          </a>
        )}
        <PaymentHudButton />
      </div>
    </div>
  );
}
