import { Link } from '@tanstack/react-router';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useDraft } from '#web/lib/drafts.ts';
import { t } from '#web/lib/messages.ts';
import { useChange } from '#web/lib/queries.ts';
import { Banner, FormError } from '#web/ui/Banner.tsx';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { useDraftFiles } from '#web/ui/draft-files.ts';
import { Counter, Field, Textarea } from '#web/ui/Field.tsx';
import { AttachButton, PickedImages } from '#web/ui/ImagePicker.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { useImagePicker } from '#web/ui/use-image-picker.ts';
import { usePortalBrand, usePreferences } from './api.ts';
import { Blocked } from './Blocked.tsx';
import { editTicketDraft, ticketDraftKey } from './ticket-draft.ts';

interface Props {
  params: { brandId: number; ticketId: number };
  customerUuid: string;
  subject: string;
  isClosed: boolean;
}

export const replyDraftKey = (customerUuid: string, ticketId: number): string =>
  `customer-${customerUuid}:ticket-${ticketId}:reply`;

export function ReplyForm({ params, customerUuid, subject, isClosed }: Props): ReactNode {
  const draftKey = replyDraftKey(customerUuid, params.ticketId);
  const [text, setText, dropSent] = useDraft(draftKey);
  const [files, setFiles] = useDraftFiles(draftKey);
  const picker = useImagePicker(files, setFiles);
  const [progress, setProgress] = useState(0);
  const send = useChange(async () => {
    const upload = { files: { files }, onProgress: setProgress };
    await api('POST /brands/:brandId/customer-tickets/:ticketId/replies', {
      params,
      body: { body: text },
      ...upload,
    });
    dropSent();
    setFiles([]);
  }, 'ticket');

  const { accepts_tickets } = usePortalBrand();
  const isBlocked = usePreferences(params.brandId)?.is_blocked;

  if (isBlocked) return <Blocked />;
  if (isClosed) {
    const begin = (): void =>
      editTicketDraft(ticketDraftKey(customerUuid, params.brandId), (draft) => ({
        ...draft,
        subject: draft.subject || subject,
        description: draft.description || text,
      }));
    const followUp = accepts_tickets && (
      <Link
        to="/brands/$brandId"
        params={{ brandId: params.brandId }}
        search={{ follows: String(params.ticketId) }}
        onClick={begin}
        className={buttonClass({ variant: 'primary' })}
      >
        {t('portal.followUp')}
      </Link>
    );
    return (
      <>
        <Banner tone="neutral" action={followUp}>
          <strong className="font-semibold">{t('portal.closedLabel')}</strong> {t('portal.closedNote')}
        </Banner>
        {text && (
          <Card title={t('portal.unsentReply')} description={t('portal.unsentReplyNote')}>
            <PlainText text={text} />
          </Card>
        )}
      </>
    );
  }

  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    send.mutate();
  };
  return (
    <Card title={t('portal.addReply')}>
      <form onSubmit={submit} className="flex flex-col gap-3" {...picker.dropProps}>
        <Field label={`${t('ui.message')} *`} aside={<Counter text={text} max={LIMITS.message} />}>
          <Textarea
            required
            readOnly={send.isPending}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
        <PickedImages picker={picker} progress={send.isPending ? progress : undefined} />
        <div className="flex flex-wrap items-center justify-between gap-2">
          <AttachButton picker={picker} disabled={send.isPending} />
          <Button type="submit" variant="primary" busy={send.isPending} disabled={!text.trim()}>
            {send.isPending ? t('portal.sending') : t('portal.sendReply')}
          </Button>
        </div>
        {send.error && (
          <FormError
            message={errorMessage(send.error, [t('portal.replyFailed'), t('portal.networkError')])}
          />
        )}
      </form>
    </Card>
  );
}
