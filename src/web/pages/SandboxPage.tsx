import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { SandboxWorld } from '#contracts/app/sandbox/routes.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { AvatarCard } from '#web/features/app/sandbox/AvatarCard.tsx';
import { InboxCard } from '#web/features/app/sandbox/InboxCard.tsx';
import { ObjectsCard } from '#web/features/app/sandbox/ObjectsCard.tsx';
import { StoreAvatarsCard } from '#web/features/app/sandbox/StoreAvatarsCard.tsx';
import { TimeCard } from '#web/features/app/sandbox/TimeCard.tsx';
import { DemoOnly } from '#web/features/platform/site/DemoOnly.tsx';
import { useApi } from '#web/lib/queries.ts';
import { useTitle } from '#web/lib/title.ts';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';

function Tour({ world }: { world: SandboxWorld }): ReactNode {
  const store = world.objects.find(({ kind }) => kind === 'kiosk')?.brand;
  const returnUrl = store ? `/dashboard/brands/${store.id}/tickets` : undefined;
  return (
    <Card title="The tour">
      <Steps>
        <Step title="Be a customer">Touch the kiosk, follow the link in your inbox, and file a ticket.</Step>
        <Step title="Answer as the store">
          <Link to="/login" search={{ returnUrl }} target="_blank" className="link">
            Log in as the sample owner
          </Link>{' '}
          in another tab. The ticket is at the top of the list.
        </Step>
        <Step title="Read the answer in-world">
          It arrives in the inbox as an instant message, and its link opens the ticket.
        </Step>
      </Steps>
    </Card>
  );
}

function World({ world }: { world: SandboxWorld }): ReactNode {
  const navigate = useNavigate();
  const { avatar } = useSearch({ strict: false });
  const visitor = world.avatars.find(({ name }) => name.startsWith('Visitor '));
  const me = world.avatars.find(({ uuid }) => uuid === avatar) ?? visitor ?? world.avatars[0];
  if (!me) return null;
  const pick = (uuid: string): void =>
    void navigate({
      to: '/sandbox',
      search: (search) => ({ ...search, avatar: uuid }),
      replace: true,
      resetScroll: false,
    });
  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[7fr_5fr]">
      <div className="flex min-w-0 flex-col gap-5">
        <Tour world={world} />
        <AvatarCard world={world} me={me} onPick={pick} />
        <ObjectsCard world={world} me={me} />
        <StoreAvatarsCard world={world} me={me} />
        <TimeCard now={world.now} />
      </div>
      <InboxCard me={me} />
    </div>
  );
}

function Sandbox(): ReactNode {
  useTitle('Sandbox');
  const query = useApi('GET /sandbox/world', {}, { refetchInterval: 2 * SECOND, staleTime: 0 });
  return (
    <div className="mx-auto mt-4 w-full max-w-6xl">
      <h1 className="text-xl font-semibold tracking-tight">Sandbox</h1>
      <p className="mt-1 mb-5 text-muted">
        A simulated corner of Second Life, wired to this desk. Everyone and everything in it is a sample.
      </p>
      <Loaded query={query} failure="Failed to load the sandbox">
        {(world) => <World world={world} />}
      </Loaded>
    </div>
  );
}

export default function SandboxPage(): ReactNode {
  return (
    <DemoOnly>
      <Sandbox />
    </DemoOnly>
  );
}
