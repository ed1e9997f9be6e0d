import { Link } from '@tanstack/react-router';
import { Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '#contracts/platform/text.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useSite } from '#web/features/platform/site/api.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api, type Output } from '#web/lib/api.ts';
import { useApi, useChange } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Banner, FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Meter } from '#web/ui/Meter.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';
import { Time } from '#web/ui/Time.tsx';

const AVATAR = 'GET /brands/:brandId/store-avatar';

function Status({ avatar }: { avatar: NonNullable<Output<typeof AVATAR>['avatar']> }): ReactNode {
  const params = { brandId: useBrand().id };
  const { online, budget_left, daily_budget } = avatar;
  const disconnect = (): Promise<void> =>
    act({
      question: {
        title: "Disconnect the store's avatar?",
        message:
          'It logs out, and needs a new command to work again. The sign-in links that it has sent stop working.',
        action: 'Disconnect',
        danger: true,
      },
      call: () => api('DELETE /brands/:brandId/store-avatar', { params }),
      refreshes: 'store-avatar',
      failure: 'Failed to disconnect the avatar.',
    });
  const why = avatar.is_running
    ? `Its program is running, but is not logged in. ${avatar.problem ?? ''}`
    : 'The desk does not hear from its program. Run the same command again.';
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <div className="min-w-0 flex-1 basis-40 wrap-anywhere">
          <p className="font-medium">{avatar.name ?? avatar.uuid}</p>
          <p className="text-xs text-muted">
            Last contact: <Time value={avatar.last_seen_at} as="recent" />
          </p>
        </div>
        <Badge tone={online ? 'success' : 'warning'} icon={online ? Wifi : WifiOff}>
          {online ? 'Online' : 'Offline'}
        </Badge>
        <Button size="sm" onClick={disconnect}>
          Disconnect
        </Button>
      </div>
      {!online && (
        <Banner tone="warning">
          {why} After two minutes, the relay and your kiosk send what they can instead.
        </Banner>
      )}
      <div className="flex flex-col gap-1.5">
        <Meter
          label="Daily budget left"
          fraction={budget_left / daily_budget}
          tone={budget_left < daily_budget / 10 ? 'warning' : 'accent'}
        />
        <p className="text-xs text-muted">
          {formatCount(budget_left)} of {formatCount(daily_budget)} messages left, counting the past 24 hours.
        </p>
      </div>
    </>
  );
}

function SetUp({ hasProgram, replaces }: { hasProgram: boolean; replaces: boolean }): ReactNode {
  const params = { brandId: useBrand().id };
  const isDemo = useSite()?.mode === 'demo';
  const command = useChange(() =>
    api('POST /brands/:brandId/pairing-codes', { params, body: { kind: 'store_avatar' } }),
  );
  const script = command.data?.script;
  const fetchOrCopy = script ? (
    <CopyButton text={script} />
  ) : (
    <Button
      size="sm"
      variant={replaces ? undefined : 'primary'}
      disabled={!hasProgram && !isDemo}
      busy={command.isPending}
      onClick={() => command.mutate()}
    >
      {replaces ? 'Get a new command' : 'Get the command'}
    </Button>
  );
  return (
    <>
      <Steps>
        <Step title="Make an account for your support">
          Linden Lab requires it to be declared a scripted agent, in its account settings. Leave it on land
          that admits them.
        </Step>
        <Step title="Install Node.js 20 or later">
          On any computer that stays on. It is free, from nodejs.org.
        </Step>
        <Step title="Run one command in a terminal there" actions={fetchOrCopy}>
          It asks for the account's name and password, which stay on that computer. The desk never sees the
          password.
        </Step>
      </Steps>
      <FormError
        message={command.error ? errorMessage(command.error, 'Failed to make the command.') : undefined}
      />
      {script && (
        <div className="flex flex-col gap-1.5">
          <output
            aria-label="Command"
            className="rounded-md border bg-raised px-3 py-2 font-mono text-xs wrap-anywhere select-all"
          >
            {script}
          </output>
          <p className="text-xs text-muted">
            It pairs one account within a day, in place of any earlier one. Keep it to yourself, and save it:
            it also starts the avatar again.
          </p>
        </div>
      )}
      {isDemo ? (
        <Banner>
          In this demo, paste the command into the{' '}
          <Link to="/sandbox" target="_blank" className="link">
            sandbox
          </Link>
          .
        </Banner>
      ) : (
        !hasProgram && (
          <Banner tone="warning">
            This desk cannot hand out the program yet. Ask its operator to run <code>npm run avatar</code>.
          </Banner>
        )
      )}
    </>
  );
}

export function StoreAvatarCard(): ReactNode {
  // Nothing announces that it has gone quiet.
  const query = useApi(AVATAR, { params: { brandId: useBrand().id } }, { refetchInterval: 15 * SECOND });
  return (
    <Card
      title="The store's avatar"
      description="A small program that logs in as your support account. It takes IMs and notecards, answers in the IM window, and writes the notecards in your templates."
    >
      <Loaded query={query} failure="Failed to load the store's avatar.">
        {({ avatar, has_program }) => (
          <>
            {avatar && (
              <div className="flex flex-col gap-4 border-b pb-4">
                <Status avatar={avatar} />
              </div>
            )}
            <SetUp hasProgram={has_program} replaces={!!avatar} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
