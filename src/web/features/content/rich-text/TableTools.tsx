import type { ChainedCommands, Editor } from '@tiptap/react';
import type { ReactNode } from 'react';
import { Button } from '#web/ui/Button.tsx';

const TOOLS: Record<string, (chain: ChainedCommands) => ChainedCommands> = {
  'Add row': (chain) => chain.addRowAfter(),
  'Add column': (chain) => chain.addColumnAfter(),
  'Remove row': (chain) => chain.deleteRow(),
  'Remove column': (chain) => chain.deleteColumn(),
  'Heading row': (chain) => chain.toggleHeaderRow(),
  'Remove table': (chain) => chain.deleteTable(),
};

/** Shown while the caret is in a table. */
export function TableTools({ editor }: { editor: Editor }): ReactNode {
  return (
    <div role="group" aria-label="Table" className="flex flex-wrap border-t p-1">
      {Object.entries(TOOLS).map(([label, change]) => (
        <Button key={label} size="sm" variant="ghost" onClick={() => change(editor.chain().focus()).run()}>
          {label}
        </Button>
      ))}
    </div>
  );
}
