import { FileCode } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApi } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Scripts } from './Scripts.tsx';

/** Hidden until asked for, because it holds the HUD secret. */
export function KioskScript({ brandId }: { brandId: number }): ReactNode {
  const [wanted, setWanted] = useState(false);
  const query = useApi('GET /brands/:brandId/kiosk-script', { params: { brandId } }, { enabled: wanted });
  if (!wanted) {
    return (
      <Button icon={FileCode} className="self-start" onClick={() => setWanted(true)}>
        Get the kiosk script
      </Button>
    );
  }
  return (
    <Loaded query={query} failure="Failed to load the script" skeleton={<Skeleton rows={2} />}>
      {(script) => (
        <>
          <p className="text-muted">
            Rez any object in your store, and paste this into a new script in it, with Mono ticked.
          </p>
          <Scripts scripts={[script]} />
        </>
      )}
    </Loaded>
  );
}
