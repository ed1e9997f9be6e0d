import { BookOpen } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button } from '#web/ui/Button.tsx';
import { useBrand } from '../brands/api.ts';

const Panel = lazy(async () => ({
  default: (await import('../knowledge-base/KnowledgeBasePanel.tsx')).KnowledgeBasePanel,
}));

export function KnowledgeBaseButton({ onInsert }: { onInsert?: (text: string) => void }): ReactNode {
  const brand = useBrand();
  // Undefined until it is first opened. After that it stays mounted, and keeps its search.
  const [open, setOpen] = useState<boolean>();
  if (!brand.knowledge_base_enabled) return null;
  return (
    <>
      <Button size="sm" variant="ghost" icon={BookOpen} title="Knowledge Base" onClick={() => setOpen(true)}>
        <span className="max-xl:sr-only">Knowledge Base</span>
      </Button>
      <Suspense>
        {open !== undefined && (
          <Panel brandId={brand.id} open={open} onOpenChange={setOpen} onInsert={onInsert} />
        )}
      </Suspense>
    </>
  );
}
