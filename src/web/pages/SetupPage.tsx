import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { CircleCheck, Link2Off, LoaderCircle } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { SECOND } from '#contracts/platform/time.ts';
import { RelaySteps } from '#web/features/app/operator/RelaySteps.tsx';
import { errorMessage, hasStatus } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { storedText, useStore } from '#web/lib/store.ts';
import { useTitle } from '#web/lib/title.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';

/** Out of the address bar, and still there after a reload. */
const keptCode = storedText('setupCode', 'sessionStorage');

function Spent({ children }: { children: ReactNode }): ReactNode {
  return (
    <EmptyState whole icon={Link2Off} title="This link cannot set up the desk">
      {children}
    </EmptyState>
  );
}

function Setup({ code }: { code: string }): ReactNode {
  const input = { body: { code }, token: null };
  const kit = useQuery({
    queryKey: ['setup kit', code],
    queryFn: () => api('POST /setup/relay', input),
    staleTime: 'static',
  });
  const finish = useQuery({
    queryKey: ['setup finish', code],
    queryFn: () => api('POST /setup/finish', input),
    enabled: kit.isSuccess,
    staleTime: Infinity,
    refetchInterval: ({ state }) =>
      state.data?.operator || hasStatus(state.error, 404) ? false : 2 * SECOND,
    refetchIntervalInBackground: true,
  });

  if (finish.data?.operator) {
    const logIn = (
      <Link
        to="/login"
        search={{ by: 'code', name: finish.data.operator, returnUrl: '/operator?tab=objects' }}
        className={buttonClass({ variant: 'primary', size: 'lg' })}
      >
        Log in and continue
      </Link>
    );
    return (
      <EmptyState
        whole
        icon={CircleCheck}
        title={`${finish.data.operator} is now the operator`}
        action={logIn}
      >
        The relay is paired. Log in as that avatar with a Second Life access code, and the console shows the
        remaining steps.
      </EmptyState>
    );
  }
  const refusal = [kit.error, finish.error].find((error) => hasStatus(error, 400, 404));
  if (refusal) return <Spent>{errorMessage(refusal)}</Spent>;
  return (
    <div className="mx-auto mt-4 flex w-full max-w-2xl flex-col gap-5">
      <div>
        <h1 className="text-xl font-semibold tracking-tight">Set up your desk</h1>
        <p className="mt-1 text-muted">
          Start with the relay, the object that sends codes and messages in Second Life. Whoever owns it
          becomes this desk&apos;s operator.
        </p>
      </div>
      <Loaded query={kit} failure="Failed to load the scripts">
        {({ scripts }) => (
          <Card title="Build the relay">
            <Steps>
              <RelaySteps scripts={scripts} />
              <Step title="Wait for it to pair">
                <span role="status" className="flex gap-2">
                  <LoaderCircle className="mt-0.5 animate-spin" />
                  Waiting for the relay. If something is wrong, it tells you in nearby chat.
                </span>
              </Step>
            </Steps>
          </Card>
        )}
      </Loaded>
    </div>
  );
}

export default function SetupPage(): ReactNode {
  useTitle('Set up your desk');
  const navigate = useNavigate();
  const given = useSearch({ strict: false }).code;
  const code = useStore(keptCode);
  useEffect(() => {
    if (!given) return;
    keptCode.set(given);
    void navigate({ to: '/setup', replace: true });
  }, [given, navigate]);
  if (given) return null;
  return code ? (
    <Setup code={code} />
  ) : (
    <Spent>
      Open the link that the desk printed when it started, or run &quot;rezdesk operator-link&quot; (in a
      clone, &quot;npm start -- operator-link&quot;) on the server, with the same settings.
    </Spent>
  );
}
