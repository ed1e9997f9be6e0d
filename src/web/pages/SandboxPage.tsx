import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { SandboxWorld } from '#contracts/app/sandbox/routes.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { AvatarCard } from '#web/features/app/sandbox/AvatarCard.tsx';
import { InboxCard } from '#web/features/app/sandbox/InboxCard.tsx';
import { ObjectsCard } from '#web/features/app/sandbox/ObjectsCard.tsx';
import { StoreAvatarsCard } from '#web/features/app/sandbox/StoreAvatarsCard.tsx';
import { TimeCard } from '#web/features/app/sandbox/TimeCard.tsx';
import { Tour } from '#web/features/app/sandbox/Tour.tsx';
import { DemoOnly } from '#web/features/platform/site/DemoOnly.tsx';
import { useApi } from '#web/lib/queries.ts';
import { useTitle } from '#web/lib/title.ts';
import { Loaded } from '#web/ui/States.tsx';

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
        {visitor && <Tour world={world} me={visitor} onStart={pick} />}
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
