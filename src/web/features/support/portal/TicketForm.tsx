import { Link, useLocation, useNavigate } from '@tanstack/react-router';
import { CircleCheck, LogIn } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { rich, t } from '#web/lib/messages.ts';
import { useCustomer } from '#web/lib/session.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { EmptyState } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { usePortalBrand, usePreferences } from './api.ts';
import { Blocked } from './Blocked.tsx';
import { NotTakingTickets } from './NotTakingTickets.tsx';
import { TicketFields, type FormPurpose } from './TicketFields.tsx';

/** The confirmation is far shorter than the form, so on a phone it would end up above the screen. */
function reveal(confirmation: HTMLElement | null): void {
  confirmation?.querySelector('a')?.focus({ preventScroll: true });
  confirmation?.scrollIntoView({ block: 'nearest' });
}

function Submitted({
  brandId,
  ticketId,
  onAnother,
}: {
  brandId: number;
  ticketId: number;
  onAnother: () => void;
}): ReactNode {
  const { sends_ims, answer_by } = usePortalBrand();
  const imsStopped = usePreferences(brandId)?.ims_stopped;
  const next = (
    <>
      <Link
        to="/brands/$brandId/customer-tickets/$ticketId"
        params={{ brandId, ticketId }}
        className={buttonClass({ variant: 'primary' })}
      >
        {t('portal.viewTicket')}
      </Link>
      <Button onClick={onAnother}>{t('portal.submitAnother')}</Button>
    </>
  );
  return (
    <div role="status" ref={reveal}>
      <EmptyState icon={CircleCheck} title={t('portal.submitted', { id: ticketId })} action={next}>
        {!sends_ims ? t('portal.answerHere') : imsStopped ? t('portal.answerNoIms') : t('portal.answerByIm')}
        {answer_by && (
          <span className="mt-2 block">{rich('portal.answerBy', { time: <Time value={answer_by} /> })}</span>
        )}
      </EmptyState>
    </div>
  );
}

export function TicketForm({ isPreview, ...purpose }: { isPreview: boolean } & FormPurpose): ReactNode {
  const navigate = useNavigate();
  const { href } = useLocation();
  const { id: brandId, accepts_tickets, web_sign_in_enabled } = usePortalBrand();
  const signedIn = useCustomer(brandId);
  const customer = isPreview ? undefined : signedIn;
  const isGuest = !signedIn && !isPreview && web_sign_in_enabled && accepts_tickets;
  const [submitted, setSubmitted] = useState<number>();
  const isBlocked = usePreferences(brandId)?.is_blocked && !isPreview;
  const signIn = (
    <Link
      to="/customer-test"
      search={{ brandId: String(brandId), returnUrl: href }}
      className={buttonClass({ variant: 'primary' })}
    >
      {t('portal.signIn')}
    </Link>
  );
  const startAgain = (): void => {
    setSubmitted(undefined);
    void navigate({ to: '.', search: {}, resetScroll: !!(purpose.topic ?? purpose.followsId) });
  };
  return (
    <Card
      title={t('portal.formTitle')}

      description={
        isGuest
          ? t('portal.writeFirst')
          : customer && !submitted && t('portal.youAre', { name: customer.name })
      }
    >
      {isBlocked ? (
        <Blocked />
      ) : submitted ? (
        <Submitted brandId={brandId} ticketId={submitted} onAnother={startAgain} />
      ) : customer || isPreview || isGuest ? (
        <TicketFields {...purpose} customer={customer} isGuest={isGuest} onSubmitted={setSubmitted} />
      ) : accepts_tickets ? (
        <EmptyState icon={LogIn} title={t('portal.pleaseSignIn')} action={signIn} />
      ) : (
        <NotTakingTickets action={signIn} />
      )}
    </Card>
  );
}
