import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApi } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { useBrand } from './api.ts';

export function HudSecret({ shownAtFirst = false }: { shownAtFirst?: boolean }): ReactNode {
  const query = useApi('GET /brands/:brandId/hud-secret', { params: { brandId: useBrand().id } });
  const [shown, setShown] = useState(shownAtFirst);
  return (
    <Loaded query={query} failure="Failed to load brand settings" skeleton={<Skeleton rows={1} />}>
      {({ hud_secret }) => (
        <div className="flex flex-wrap items-center gap-2">
          <output
            aria-label="HUD secret"
            className="min-w-0 flex-1 basis-64 truncate rounded-md border bg-surface px-3 font-mono text-xs leading-8"
          >
            {shown ? hud_secret : '•'.repeat(hud_secret.length)}
          </output>
          <Button size="sm" icon={shown ? EyeOff : Eye} onClick={() => setShown(!shown)}>
            {shown ? 'Hide' : 'Show'}
          </Button>
          <CopyButton text={hud_secret} />
        </div>
      )}
    </Loaded>
  );
}
