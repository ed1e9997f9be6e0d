import { Replace } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#web/ui/Button.tsx';
import { SynonymsDialog } from './SynonymsDialog.tsx';

export function SynonymsButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Replace} onClick={() => setOpen(true)}>
        Synonyms
      </Button>
      {open && <SynonymsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
