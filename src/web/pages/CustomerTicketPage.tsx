import { Link, useNavigate, useParams } from '@tanstack/react-router';
import { LoaderCircle, SearchX } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { SALE_SOURCES, SOURCE_LABELS } from '#contracts/commerce/sales/rules.ts';
import type { CustomerTicketDetail } from '#contracts/support/portal/routes.ts';
import { AnswerDue } from '#web/features/support/portal/AnswerDue.tsx';
import { usePortalBrand, usePortalTopics } from '#web/features/support/portal/api.ts';
import { ContinuesIn } from '#web/features/support/portal/ContinuesIn.tsx';
import { CustomerOnly } from '#web/features/support/portal/CustomerOnly.tsx';
import { ImPreference } from '#web/features/support/portal/ImPreference.tsx';
import { ReplyForm } from '#web/features/support/portal/ReplyForm.tsx';
import { Thread } from '#web/features/support/portal/Thread.tsx';
import { TicketLink } from '#web/features/support/portal/TicketLink.tsx';
import { CustomerStatusBadge } from '#web/features/support/portal/TicketList.tsx';
import { DetailList } from '#web/features/support/ticket-form/DetailList.tsx';
import { threadPart, useThreadPart } from '#web/features/support/tickets/thread-pages.ts';
import { errorMessage, hasStatus } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { rich, t } from '#web/lib/messages.ts';
import { prefetchApi, useApi, useChange } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { customerToken, type Avatar } from '#web/lib/session.ts';
import { useTitle } from '#web/lib/title.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { askToConfirm } from '#web/ui/confirm.ts';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Stars } from '#web/ui/Stars.tsx';
import { EmptyState } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { toastError } from '#web/ui/toast.ts';

const RatingForm = lazy(async () => ({
  default: (await import('#web/features/support/ratings/RatingForm.tsx')).RatingForm,
}));

type Params = { brandId: number; ticketId: number };

export const prefetch: Prefetch = ({ params }) => {
  if (!customerToken(params.brandId).get()) return;
  prefetchApi('GET /brands/:brandId/customer-tickets/:ticketId', {
    params,
    query: threadPart(params.ticketId),
  });
  prefetchApi('GET /brands/:brandId/customer-tickets/preferences', { params: { brandId: params.brandId } });
};

/** Where a picked purchase was bought is recorded in the team's English. */
function placeOf(answer: string | undefined): string | undefined {
  const source = SALE_SOURCES.find((each) => SOURCE_LABELS[each] === answer);
  return source ? t(`ui.source.${source}`) : answer;
}

function CloseButton({ params }: { params: Params }): ReactNode {
  const navigate = useNavigate();
  const close = useChange(async () => {
    await api('POST /brands/:brandId/customer-tickets/:ticketId/close', { params });
    await navigate({ to: '/brands/$brandId/tickets/history', params: { brandId: params.brandId } });
  }, 'ticket');
  const ask = async (): Promise<void> => {
    const message = t('portal.closeQuestion');
    if (
      await askToConfirm({
        title: t('portal.closeTicket'),
        message,
        action: t('portal.closeTicket'),
        danger: true,
      })
    ) {
      close.mutate(undefined, {
        onError: (error) => toastError(error, [t('portal.closeFailed'), t('portal.networkError')]),
      });
    }
  };
  return (
    <Button busy={close.isPending} onClick={ask}>
      {close.isPending ? t('portal.closing') : t('portal.closeTicket')}
    </Button>
  );
}

function Ticket({
  detail,
  params,
  customer,
}: {
  detail: CustomerTicketDetail;
  params: Params;
  customer: Avatar;
}): ReactNode {
  const { ticket, rating } = detail;
  const fields = usePortalTopics(params.brandId).data?.topics.find(
    ({ id }) => id === ticket.topic_id,
  )?.fields;
  const answers = ticket.answers.map((answer) => ({
    ...answer,
    label: fields?.find(({ id }) => id === answer.field_id)?.label ?? answer.label,
  }));
  return (
    <>
      <div className="flex flex-wrap items-start gap-3 border-b pb-5">
        <div className="min-w-0 flex-1 basis-64">
          <h1 className="text-xl font-semibold tracking-tight wrap-anywhere">
            <bdi>{ticket.subject}</bdi>
          </h1>
          <p className="mt-2 flex flex-wrap items-center gap-x-3 gap-y-1 text-xs text-muted">
            <CustomerStatusBadge status={ticket.status} />
            <span>{t('portal.ticketNumber', { id: ticket.id })}</span>
            <span>{rich('portal.created', { time: <Time value={ticket.created_at} /> })}</span>
            {(ticket.updated_at !== ticket.created_at || ticket.status === 'closed') && (
              <span>{rich('portal.updated', { time: <Time value={ticket.updated_at} /> })}</span>
            )}
            {ticket.follows_id && (
              <span>
                {rich('portal.followsUp', {
                  link: <TicketLink brandId={params.brandId} ticketId={ticket.follows_id} />,
                })}
              </span>
            )}
          </p>
        </div>
        {ticket.can.close && <CloseButton params={params} />}
      </div>
      <DetailList
        details={{ ...ticket.details, bought_at: placeOf(ticket.details.bought_at) }}
        answers={answers}
        className="flex flex-wrap gap-x-8 gap-y-2"
      />
      <Thread {...detail} customer={customer} />
      {ticket.due_at && <AnswerDue at={ticket.due_at} />}
      {ticket.can.rate && (
        <Card title={t('portal.howDidWeDo')}>
          <Suspense>
            <RatingForm params={params} />
          </Suspense>
        </Card>
      )}
      {rating && (
        <Card title={t('portal.yourRating')} action={<Stars rating={rating.rating} />}>
          {rating.comment && <PlainText text={rating.comment} />}
        </Card>
      )}
      {ticket.merged_into === null ? (
        <ReplyForm
          params={params}
          customerUuid={customer.uuid}
          subject={ticket.subject}
          isClosed={!ticket.can.reply}
        />
      ) : (
        <ContinuesIn params={params} intoId={ticket.merged_into} customerUuid={customer.uuid} />
      )}
      <ImPreference brandId={params.brandId} />
    </>
  );
}

function TicketLoader({ params, customer }: { params: Params; customer: Avatar }): ReactNode {
  const { data, error, refetch } = useApi('GET /brands/:brandId/customer-tickets/:ticketId', {
    params,
    query: useThreadPart(params.ticketId),
  });
  useTitle(t('portal.ticketNumber', { id: params.ticketId }), usePortalBrand().name);
  const isGone = hasStatus(error, 400, 404);
  if (data && !isGone) return <Ticket detail={data} params={params} customer={customer} />;
  if (!error) {
    return (
      <p role="status" className="m-auto flex items-center gap-2 py-12 text-muted">
        <LoaderCircle className="animate-spin" />
        {t('portal.loadingTicket')}
      </p>
    );
  }
  const ways = (
    <>
      {!isGone && <Button onClick={() => refetch()}>{t('ui.retry')}</Button>}
      <Link to="/brands/$brandId" params={{ brandId: params.brandId }} className={buttonClass()}>
        {t('portal.back')}
      </Link>
    </>
  );
  return (
    <EmptyState whole icon={SearchX} title={t('portal.noTicket')} action={ways}>
      {isGone ? t('portal.noTicketNote') : errorMessage(error)}
    </EmptyState>
  );
}

export default function CustomerTicketPage(): ReactNode {
  const params = useParams({ from: '/brands/$brandId/customer-tickets/$ticketId' });
  return (
    <CustomerOnly>
      {(customer) => <TicketLoader key={params.ticketId} params={params} customer={customer} />}
    </CustomerOnly>
  );
}
