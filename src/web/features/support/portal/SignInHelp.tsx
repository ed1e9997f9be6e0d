import { Link } from '@tanstack/react-router';
import { MapPin } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { LIMITS } from '#contracts/platform/limits.ts';
import { useSite } from '#web/features/platform/site/api.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules } from '#web/lib/forms.ts';
import { rich, t } from '#web/lib/messages.ts';
import { Banner, FormError } from '#web/ui/Banner.tsx';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';
import { safeLink, usePortalBrand } from './api.ts';

const CodeSignIn = lazy(async () => ({ default: (await import('./CodeSignIn.tsx')).CodeSignIn }));

export function KioskSteps({ slurl }: { slurl?: string }): ReactNode {
  const visit = slurl && (
    <a href={slurl} target="_blank" rel="noreferrer" className={buttonClass({ size: 'sm' })}>
      <MapPin />
      {t('portal.findKiosk')}
    </a>
  );
  return (
    <>
      <Steps>
        <Step title={t('portal.touchKiosk')} actions={visit}>
          {t('portal.touchKioskNote')}
        </Step>
        <Step title={t('portal.openLink')}>{t('portal.openLinkNote')}</Step>
      </Steps>
      {useSite()?.mode === 'demo' && (
        <Banner>
          {rich('portal.demoKiosk', {
            link: (
              <Link to="/sandbox" className="link">
                {t('portal.sandbox')}
              </Link>
            ),
          })}
        </Banner>
      )}
    </>
  );
}

function FreshLinkForm({ brandId, ticketId }: { brandId: number; ticketId?: number }): ReactNode {
  const form = useForm({ defaultValues: { avatar: '' } });
  const [answer, setAnswer] = useState<string>();
  const { errors, isSubmitting } = form.formState;
  const submit = submitWith(form, async ({ avatar }) => {
    const body = { avatar, ticket_id: ticketId };
    setAnswer(undefined);
    setAnswer(
      (await api('POST /brands/:brandId/request-link', { params: { brandId }, body, token: null })).message,
    );
  });
  const relay = useSite()?.relay_name ?? '';
  return (
    <form onSubmit={submit} className="flex flex-col gap-3">
      <Field
        label={t('portal.avatarName')}
        hint={answer && t('portal.ifNoIm', { relay })}
        error={errors.avatar?.message}
      >
        <div className="flex flex-wrap gap-2">
          <Input
            autoComplete="username"
            autoCapitalize="none"
            className="flex-1 basis-40"
            {...form.register('avatar', textRules(t('portal.avatarName'), LIMITS.avatarName))}
          />
          <Button type="submit" busy={isSubmitting}>
            {t('portal.imMeALink')}
          </Button>
        </div>
      </Field>
      {answer && <Banner tone="success">{answer}</Banner>}
      <FormError message={errors.root?.message} />
    </form>
  );
}

export function SignInHelp({ ticketId }: { ticketId?: number }): ReactNode {
  const brand = usePortalBrand();
  return (
    <div className="mx-auto flex w-full max-w-lg flex-col gap-5">
      <h1 className="text-xl font-semibold tracking-tight">{t('portal.signInHeading')}</h1>
      {brand.web_sign_in_enabled && (
        <Card title={t('portal.codeTitle')}>
          <Suspense>
            <CodeSignIn brandId={brand.id} />
          </Suspense>
        </Card>
      )}
      <Card title={t('portal.atKiosk')}>
        <KioskSteps slurl={safeLink(brand.kiosk_slurl) ?? safeLink(brand.slurl)} />
      </Card>
      {!brand.web_sign_in_enabled && (
        <Card title={t('portal.haveTicket')} description={t('portal.haveTicketNote')}>
          <FreshLinkForm brandId={brand.id} ticketId={ticketId} />
        </Card>
      )}
    </div>
  );
}
