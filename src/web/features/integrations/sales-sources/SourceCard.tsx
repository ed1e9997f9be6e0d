import type { ReactNode } from 'react';
import { SOURCE_LABELS } from '#contracts/commerce/sales/rules.ts';
import type { SalesSource } from '#contracts/integrations/sales-sources/routes.ts';
import { SOURCE_LIMITS, type SourceKind } from '#contracts/integrations/sales-sources/rules.ts';
import { plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { useChange } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';
import { Time } from '#web/ui/Time.tsx';
import { toastError } from '#web/ui/toast.ts';
import { SettingForm } from './SettingForm.tsx';

const WORDS: Record<SourceKind, { about: string; where: string; salt: string }> = {
  marketplace: {
    about: 'Skip this if CasperVend already reports your Marketplace sales.',
    where:
      'On the Marketplace, open Merchant Home, Store setup, Automatic Notifications (ANS), and save it there.',
    salt: 'The Marketplace shows one once the address is saved.',
  },
  caspervend: {
    about:
      'Its webhook reports the sales of your vendors, and those of the Marketplace if you have linked it.',
    where: "On CasperVend's site, add a webhook with this address.",
    salt: "Copy the salt code from CasperVend's webhook page.",
  },
};

function Connection({ source }: { source: SalesSource }): ReactNode {
  const { kind, url, has_salt, last_heard_at, latest_product, wrong_hashes, forward_url, forward_problem } =
    source;
  return (
    <>
      <Steps>
        <Step
          title="Give it this address"
          done={!!last_heard_at || wrong_hashes > 0}
          actions={<CopyButton text={url} label="Copy address" />}
        >
          <code className="block text-xs wrap-anywhere text-ink select-all">{url}</code>
          {WORDS[kind].where}
        </Step>
        <Step
          title="Paste its salt"
          done={has_salt}
          actions={
            <SettingForm kind={kind} name="salt" label={has_salt ? 'New salt' : 'Salt'} action="Save Salt" />
          }
        >
          {WORDS[kind].salt}
        </Step>
        <Step title="Make a sale" done={!!last_heard_at}>
          {last_heard_at ? (
            <>
              Last heard from: <Time value={last_heard_at} as="recent" />.
              {latest_product && (
                <>
                  {' '}
                  Its latest sale was <bdi className="text-ink">{latest_product}</bdi>.
                </>
              )}
            </>
          ) : (
            'Nothing has come yet. A demo will do, and this page shows it as it arrives.'
          )}
        </Step>
      </Steps>
      {wrong_hashes > 0 && (
        <Banner tone="warning" title={`${plural(wrong_hashes, 'notice')} had a wrong hash`}>
          Check the salt. The latest {SOURCE_LIMITS.unverified} such notices are tried again when you save a
          new one.
        </Banner>
      )}
      {kind === 'marketplace' && (
        <SettingForm
          kind={kind}
          name="forward_url"
          label="Pass each notice on to (optional)"
          hint="The Marketplace takes one address only. If it had another before, put that here."
          saved={forward_url ?? ''}
          action="Save Address"
        />
      )}
      {forward_problem && (
        <Banner tone="warning" title="The latest notice could not be passed on">
          {forward_problem} Each is tried for over a day.
        </Banner>
      )}
    </>
  );
}

export function SourceCard({ kind, source }: { kind: SourceKind; source?: SalesSource }): ReactNode {
  const params = { brandId: useBrand().id, kind };
  const title = SOURCE_LABELS[kind];
  const connect = useChange(
    () => api('PUT /brands/:brandId/sales-sources/:kind', { params, body: {} }),
    'sales',
  );
  const disconnect = (): Promise<void> =>
    act({
      question: {
        title: `Disconnect ${title}`,
        message: `Its address stops working, so remove it there too. The sales so far stay.`,
        action: 'Disconnect',
        danger: true,
      },
      call: () => api('DELETE /brands/:brandId/sales-sources/:kind', { params }),
      refreshes: 'sales',
      failure: 'Failed to disconnect.',
    });
  const action = source ? (
    <Button onClick={disconnect}>Disconnect</Button>
  ) : (
    <Button
      variant="primary"
      busy={connect.isPending}
      onClick={() =>
        connect.mutate(undefined, { onError: (error) => toastError(error, 'Failed to connect.') })
      }
    >
      Connect
    </Button>
  );
  return (
    <Card title={title} description={WORDS[kind].about} action={action}>
      {source && <Connection source={source} />}
    </Card>
  );
}
