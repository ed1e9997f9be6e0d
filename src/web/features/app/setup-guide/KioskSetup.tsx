import { useNavigate } from '@tanstack/react-router';
import { KeyRound, TicketPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SetupProgress } from '#contracts/app/setup-guide/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { HudSecret } from '#web/features/brands/brand/HudSecret.tsx';
import { BrandScript } from '#web/features/brands/kiosks/BrandScript.tsx';
import { RetrieveNotecards } from '#web/features/brands/templates/RetrieveNotecards.tsx';
import { ObjectList } from '#web/features/grid/devices/ObjectList.tsx';
import { api } from '#web/lib/api.ts';
import { useChange } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';
import { toast, toastError } from '#web/ui/toast.ts';
import { SandboxLink } from './SandboxLink.tsx';

function SecretButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" icon={KeyRound} onClick={() => setOpen(true)}>
        Show HUD Secret
      </Button>
      <Dialog
        open={open}
        onOpenChange={setOpen}
        shape="md"
        title="HUD/Kiosk Secret"
        description="Whoever has it can sign in as any of your customers, so keep it to yourself. You can replace it in Brand Settings."
      >
        <HudSecret shownAtFirst />
      </Dialog>
    </>
  );
}

function TestTicketButton(): ReactNode {
  const params = { brandId: useBrand().id };
  const navigate = useNavigate();
  const { mutate, isPending } = useChange(() => api('POST /brands/:brandId/test-ticket', { params }));
  const open = (): void =>
    mutate(undefined, {
      onSuccess({ message, ticket_id }) {
        toast(message);
        void navigate({
          to: '/dashboard/brands/$brandId/tickets/$ticketId',
          params: { ...params, ticketId: ticket_id },
        });
      },
      onError: (error) => toastError(error),
    });
  return (
    <Button size="sm" icon={TicketPlus} busy={isPending} onClick={open}>
      Open a test ticket
    </Button>
  );
}

export function KioskSetup({ kiosks, done, has_package }: SetupProgress): ReactNode {
  const brandId = useBrand().id;
  const revoke = (kioskId: number): Promise<void> =>
    act({
      call: () => api('DELETE /brands/:brandId/kiosks/:kioskId', { params: { brandId, kioskId } }),
      refreshes: 'kiosks',
      failure: 'Failed to revoke the kiosk',
    });
  return (
    <Card
      title="Kiosk Setup"
      description="Customers touch it, and get a private link to your support portal."
    >
      <Steps>
        <Step title="Place the kiosk" done={kiosks.length > 0}>
          {has_package
            ? 'Rez the kiosk from the setup package in your store. Any object of your own will do as well.'
            : 'Rez any object of your own in your store. It will be your kiosk.'}
        </Step>
        <Step
          title="Configure the HUD secret"
          done={kiosks.length > 0}
          actions={
            <>
              <BrandScript of="kiosk" label="Get the kiosk script" />
              <SecretButton />
              <SandboxLink rez="kiosk">Rez a kiosk in the sandbox</SandboxLink>
            </>
          }
        >
          Edit the kiosk, and under Content choose New Script. Replace its text with the kiosk script, tick
          Mono and save. The script has your secret in it, so never give it or the kiosk away.
        </Step>
        <Step title="Rename system notecards (optional)" done={done.notecards_named}>
          The kiosk gives out a notecard with each update, if it holds one named after that template, such as{' '}
          <code className="text-ink">new_reply</code> or <code className="text-ink">status_change</code>.
          Write your own{has_package && ", or rename the samples in the package's kiosk"}.
        </Step>
        <Step
          title="Retrieve notecards (optional)"
          done={done.notecards_retrieved}
          actions={<RetrieveNotecards />}
        >
          Checks each notecard, and copies its text to your templates.
        </Step>
        <Step title="Try a ticket" done={done.ticket} actions={<TestTicketButton />}>
          Touch your kiosk as a customer would, or open one here. It counts like any other ticket.
        </Step>
      </Steps>
      {kiosks.length > 0 && (
        <div className="flex flex-col gap-3 border-t pt-4">
          <h3 className="font-semibold">Your kiosks</h3>
          <ObjectList objects={kiosks} revoke={revoke} />
        </div>
      )}
    </Card>
  );
}
