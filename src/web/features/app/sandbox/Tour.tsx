import { Link } from '@tanstack/react-router';
import { ExternalLink, Pointer } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '#web/lib/api.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';
import { useGridAction, type InWorld } from './api.ts';

const SAMPLE_STORE = 1;

/** `me` is the sample visitor, whose purchases the tour needs. `onStart` shows their inbox. */
export function Tour({ world, me, onStart }: InWorld & { onStart: (uuid: string) => void }): ReactNode {
  const kiosk = world.objects.find(({ kind, brand }) => kind === 'kiosk' && brand?.id === SAMPLE_STORE);
  const touch = useGridAction((id: string) => {
    onStart(me.uuid);
    return api('POST /sandbox/objects/:id/touch', { params: { id }, body: { avatar_uuid: me.uuid } });
  });
  if (!kiosk) return null;
  const start = (
    <Button size="sm" variant="primary" icon={Pointer} busy={touch.busy} onClick={() => touch.run(kiosk.id)}>
      Start at the kiosk
    </Button>
  );
  const logIn = (
    <Link
      to="/login"
      search={{ returnUrl: `/dashboard/brands/${SAMPLE_STORE}/tickets` }}
      target="_blank"
      className={buttonClass({ size: 'sm' })}
    >
      <ExternalLink />
      Open the desk
    </Link>
  );
  return (
    <Card
      title="The tour: “It never came”"
      description={`You are ${me.name}. You paid for jeans, and got none.`}
    >
      <Steps>
        <Step title="Touch the store's kiosk" actions={start}>
          Its link arrives in your inbox on this page. Press <b>Go to page</b>.
        </Step>
        <Step title="Say that it never came">
          Press <b>Get help</b> beside Sorrel Jeans, choose <b>It did not arrive</b>, and submit a ticket.
        </Step>
        <Step title="Redeliver it, as the store" actions={logIn}>
          Log in as the owner, and open the ticket at the top of the list. The purchase is beside it. Press{' '}
          <b>D</b>, then <b>Enter</b>, or use its <b>Redeliver</b> button.
        </Step>
        <Step title="Come back for your jeans">
          The delivery box offers them in your inbox. Any reply from the desk arrives there too.
        </Step>
      </Steps>
    </Card>
  );
}
