import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Scripts } from '#web/features/grid/devices/Scripts.tsx';
import { api } from '#web/lib/api.ts';
import { useChange } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';
import { toastError } from '#web/ui/toast.ts';
import { RelaySteps } from './RelaySteps.tsx';

export function PairButton({
  kind,
  isAnother,
}: {
  kind: 'relay' | 'terminal';
  isAnother: boolean;
}): ReactNode {
  const { data, mutate, reset, isPending } = useChange(() =>
    api('POST /operator/objects', { body: { kind } }),
  );
  const title = `Pair ${isAnother ? 'another' : 'a'} ${kind}`;
  if (useUser()?.isDeputy) return <p className="text-xs text-muted">Only the operator can pair a {kind}.</p>;
  return (
    <>
      {' '}
      <Button
        size="sm"
        icon={Plus}
        busy={isPending}
        onClick={() => mutate(undefined, { onError: (error) => toastError(error) })}
      >
        {title}
      </Button>
      {data && (
        <Dialog
          open
          onOpenChange={reset}
          title={title}
          description="It joins the list of objects once it has paired."
          shape="md"
        >
          <Steps>
            {kind === 'relay' ? (
              <RelaySteps scripts={data.scripts} />
            ) : (
              <>
                <Step title="Rez an object where merchants can reach it">
                  The L$ paid into it go to its owner, so do not deed it to a group.
                </Step>
                <Step title="Add the terminal script" actions={<Scripts scripts={data.scripts} />}>
                  Put it in the root prim as a new script, with Mono ticked. Its code pairs once, within a
                  day.
                </Step>
              </>
            )}
          </Steps>
        </Dialog>
      )}
    </>
  );
}
