import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PACKAGE_NAME } from '#contracts/grid/devices/setup-package.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { useIsBilled } from '#web/features/billing/wallet/api.ts';
import { ObjectList } from '#web/features/grid/devices/ObjectList.tsx';
import { api, type Output } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Card, Stat } from '#web/ui/Card.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';
import { Time } from '#web/ui/Time.tsx';
import { AlertsCard } from './AlertsCard.tsx';
import { perform } from './api.ts';
import { PairButton } from './PairButton.tsx';
import { usePage } from './use-page.ts';

const FOLLOW = { refetchInterval: 5 * SECOND, staleTime: 0 };

function Health({ paired, has_package, outbox }: Output<'GET /operator/health'>): ReactNode {
  const billing = useIsBilled();
  // The key closes the dialog when the first one pairs, which shows the step ticked.
  const pairButton = (kind: 'relay' | 'terminal'): ReactNode => (
    <PairButton key={String(paired[kind])} kind={kind} isAnother={paired[kind]} />
  );
  return (
    <>
      <Card title="Going live">
        <Steps>
          <Step title="Relay" done={paired.relay} actions={pairButton('relay')}>
            It sends access codes and IMs, and looks up names. A second one in another region takes over when
            the first is down.
          </Step>
          {billing && (
            <Step title="Payment terminal" done={paired.terminal} actions={pairButton('terminal')}>
              Merchants pay it to top up their balance. Before they do,{' '}
              <Link to="/operator" search={{ tab: 'plans' }} className="link">
                set your prices
              </Link>
              .
            </Step>
          )}
          <Step title="Setup package (optional)" done={has_package}>
            Merchants get it from their setup guide. This ticks within half a minute of the last step.
            <ul className="mt-1 list-disc ps-5">
              <li>
                Build three objects without scripts: a kiosk, a customer HUD and a payment HUD. In the kiosk,
                put saved notecards named <code className="text-ink">sample new_reply</code> and{' '}
                <code className="text-ink">sample status_change</code>.
              </li>
              <li>
                Put the three into a box named exactly <strong className="text-ink">{PACKAGE_NAME}</strong>.
                Give the next owner modify, copy and transfer on the box and everything in it.
              </li>
              <li>Take the box, and drag it from your inventory into the relay&apos;s Content.</li>
            </ul>
          </Step>
        </Steps>
      </Card>
      <section aria-label="Outbox" className="grid grid-cols-1 gap-3 sm:grid-cols-3">
        <Stat
          label="Messages waiting"
          value={outbox.queued}
          note={
            outbox.oldest_at ? (
              <>
                Oldest: <Time value={outbox.oldest_at} as="recent" />
              </>
            ) : (
              'The outbox is empty'
            )
          }
        />
        <Stat label="Sent" value={outbox.sent} note="In the last 24 hours" />
        <Stat label="Expired unsent" value={outbox.failed} note="In the last 24 hours" />
      </section>
    </>
  );
}

export function ObjectsTab(): ReactNode {
  const paging = usePage();
  const health = useApi('GET /operator/health', {}, FOLLOW);
  const list = useApi('GET /operator/objects', { query: { page: paging.page } }, FOLLOW);
  const revoke = (objectId: number): Promise<void> =>
    perform(api('DELETE /operator/objects/:objectId', { params: { objectId } }));
  return (
    <>
      <Loaded query={health} failure="Failed to load the desk's state">
        {(state) => <Health {...state} />}
      </Loaded>
      <AlertsCard />
      <Card title="Paired objects">
        <Loaded query={list} failure="Failed to load the objects">
          {({ objects, pages }) => (
            <>
              {objects.length > 0 ? (
                <ObjectList objects={objects} revoke={revoke} />
              ) : (
                <p className="text-muted">Nothing is paired. Start with a relay.</p>
              )}
              {pages > 1 && <Pagination {...paging} pages={pages} />}
            </>
          )}
        </Loaded>
      </Card>
    </>
  );
}
