import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '#web/ui/Card.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { EmptyState } from '#web/ui/States.tsx';

/** Stands in for the ticket form. The reason is the brand's own business, so none is given. */
export function NotTakingTickets({ unsent, action }: { unsent?: string; action?: ReactNode }): ReactNode {
  return (
    <>
      <div role="status">
        <EmptyState
          icon={CirclePause}
          title="This brand is not taking new tickets at the moment."
          action={action}
        >
          You can still read and answer the tickets that you already have.
        </EmptyState>
      </div>
      {unsent && (
        <Card title="Your unsent ticket" description="It stays in this browser, so you can send it later.">
          <PlainText text={unsent} />
        </Card>
      )}
    </>
  );
}
