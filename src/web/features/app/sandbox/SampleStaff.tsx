import { Link } from '@tanstack/react-router';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ROLE_LABELS } from '#contracts/platform/roles.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { startSession } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { toastError } from '#web/ui/toast.ts';

function logIn(avatarName: string, password: string): void {
  api('POST /login', { body: { avatarName, password } }).then(startSession, toastError);
}

export function SampleStaff(): ReactNode {
  return (
    <aside
      aria-label="Demo"
      className="flex w-full max-w-100 flex-col gap-3 rounded-lg border border-dashed border-line-strong p-5 lg:max-w-80"
    >
      <div>
        <h2 className="font-semibold">This is the demo</h2>
        <p className="mt-1 text-muted">Log in as one of the sample staff.</p>
      </div>
      <Loaded query={useApi('GET /sandbox/world', {})} failure="Failed to load the sample staff">
        {({ staff, avatars }) => (
          <ul className="-mx-2">
            {staff.map(({ name, role, password }) => (
              <li key={name}>
                <button
                  type="button"
                  onClick={() => logIn(name, password)}
                  className="flex w-full items-center gap-3 rounded-md p-2 text-start hover:bg-hover"
                >
                  <Avatar name={name} uuid={avatars.find((avatar) => avatar.name === name)?.uuid} />
                  <span className="flex-1">
                    <span className="block font-medium">{name}</span>
                    <span className="block text-xs text-muted">{ROLE_LABELS[role]}</span>
                  </span>
                  <ArrowRight className="text-muted" />
                </button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <p className="border-t pt-3 text-muted">
        To sign up as someone new, add an avatar in the{' '}
        <Link to="/sandbox" target="_blank" className="link">
          sandbox
        </Link>
        . Access codes arrive in its inbox there.
      </p>
    </aside>
  );
}
