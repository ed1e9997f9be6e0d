import { FileCode } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Scripts } from '#web/features/grid/devices/Scripts.tsx';
import { useApi } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { useBrand } from '../brand/api.ts';

interface Props {
  of: 'kiosk' | 'customer-hud';
  label: string;
}

/** Hidden until asked for, because a kiosk's holds the HUD secret. */
export function BrandScript({ of, label }: Props): ReactNode {
  const [wanted, setWanted] = useState(false);
  const params = { brandId: useBrand().id };
  const query = useApi(`GET /brands/:brandId/${of}-script`, { params }, { enabled: wanted, staleTime: 0 });
  if (!wanted) {
    return (
      <Button size="sm" icon={FileCode} onClick={() => setWanted(true)}>
        {label}
      </Button>
    );
  }
  return (
    <Loaded
      query={query}
      failure="Failed to load the script"
      skeleton={<Skeleton rows={2} className="w-full" />}
    >
      {(script) => <Scripts scripts={[script]} />}
    </Loaded>
  );
}
