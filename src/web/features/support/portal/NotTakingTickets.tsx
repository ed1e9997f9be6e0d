import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { Card } from '#web/ui/Card.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { EmptyState } from '#web/ui/States.tsx';

/** Stands in for the ticket form. The reason is the brand's own business, so none is given. */
export function NotTakingTickets({ unsent, action }: { unsent?: string; action?: ReactNode }): ReactNode {
  return (
    <>
      <div role="status">
        <EmptyState icon={CirclePause} title={t('portal.notTaking')} action={action}>
          {t('portal.notTakingNote')}
        </EmptyState>
      </div>
      {unsent && (
        <Card title={t('portal.unsentTicket')} description={t('portal.unsentTicketNote')}>
          <PlainText text={unsent} />
        </Card>
      )}
    </>
  );
}
