import { BookOpen } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import type { Language } from '#contracts/platform/languages.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useCommands } from '#web/features/platform/shortcuts/commands.ts';
import { Opening } from '#web/features/platform/shortcuts/Opening.tsx';
import { Button } from '#web/ui/Button.tsx';

const Panel = lazy(async () => ({
  default: (await import('#web/features/content/knowledge-base/KnowledgeBasePanel.tsx')).KnowledgeBasePanel,
}));

export function KnowledgeBaseButton({
  language,
  onInsert,
}: {
  language: Language | null;
  onInsert?: (text: string) => void;
}): ReactNode {
  const brand = useBrand();
  // Undefined until it is first opened. After that it stays mounted, and keeps its search.
  const [open, setOpen] = useState<boolean>();
  useCommands({ knowledgeBase: brand.knowledge_base_enabled && (() => setOpen(true)) });
  if (!brand.knowledge_base_enabled) return null;
  return (
    <>
      <Button size="sm" variant="ghost" icon={BookOpen} title="Knowledge Base" onClick={() => setOpen(true)}>
        <span className="@max-2xl:sr-only">Knowledge Base</span>
      </Button>
      <Opening>
        {open !== undefined && (
          <Panel
            brandId={brand.id}
            language={language}
            open={open}
            onOpenChange={setOpen}
            onInsert={onInsert}
          />
        )}
      </Opening>
    </>
  );
}
