import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { LIMITS } from '#contracts/platform/limits.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { useSite } from '#web/features/platform/site/api.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules } from '#web/lib/forms.ts';
import { t } from '#web/lib/messages.ts';
import { customerToken } from '#web/lib/session.ts';
import { parseStored, storedText, useStore } from '#web/lib/store.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Field, Input } from '#web/ui/Field.tsx';

interface Asked {
  avatar: string;
  until: number;
}

interface Props {
  brandId: number;
  onSignedIn?: () => void;
}

const inSeconds = (seconds: number): number => Date.now() + seconds * SECOND;

function NameForm({
  brandId,
  avatar,
  onSent,
}: {
  brandId: number;
  avatar: string;
  onSent: (asked: Asked) => void;
}): ReactNode {
  const form = useForm({ defaultValues: { avatar } });
  const { errors, isSubmitting } = form.formState;
  const submit = submitWith(form, async (body) => {
    const sent = await api('POST /brands/:brandId/web-sign-in/send-code', {
      params: { brandId },
      body,
      token: null,
    });
    onSent({ avatar: sent.avatar_name, until: inSeconds(sent.expiresIn) });
  });
  return (
    <form onSubmit={submit} className="flex flex-col gap-3">
      <Field label={t('portal.avatarName')} hint={t('portal.codeNote')} error={errors.avatar?.message}>
        <Input
          autoComplete="username"
          autoCapitalize="none"
          {...form.register('avatar', textRules(t('portal.avatarName'), LIMITS.avatarName))}
        />
      </Field>
      <FormError message={errors.root?.message} />
      <Button type="submit" variant="primary" busy={isSubmitting} className="self-end">
        {t('portal.codeSend')}
      </Button>
    </form>
  );
}

function CodeForm({
  brandId,
  avatar,
  onToken,
  onBack,
}: {
  brandId: number;
  avatar: string;
  onToken: (token: string) => void;
  onBack: () => void;
}): ReactNode {
  const relay = useSite()?.relay_name ?? '';
  const form = useForm({ defaultValues: { code: '' } });
  const { errors, isSubmitting } = form.formState;
  const submit = submitWith(form, async ({ code }) => {
    const { token } = await api('POST /brands/:brandId/web-sign-in/verify-code', {
      params: { brandId },
      body: { avatar, code },
      token: null,
    });
    onToken(token);
  });
  return (
    <form onSubmit={submit} className="flex flex-col gap-3">
      <p role="status">{t('portal.codeSent', { name: avatar })}</p>
      <Field label={t('portal.code')} hint={t('portal.ifNoIm', { relay })} error={errors.code?.message}>
        <Input
          autoFocus
          inputMode="numeric"
          autoComplete="one-time-code"
          {...form.register('code', textRules(t('portal.code'), 20))}
        />
      </Field>
      <FormError message={errors.root?.message} />
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={onBack}>{t('portal.codeAgain')}</Button>
        <Button type="submit" variant="primary" busy={isSubmitting}>
          {t('portal.codeConfirm')}
        </Button>
      </div>
    </form>
  );
}

/** Asks for an avatar's name, and then for the code that it was sent. A reload comes back to the same step. */
export function CodeSignIn({ brandId, onSignedIn }: Props): ReactNode {
  const store = storedText(`code-sent:brand-${brandId}`);
  const asked = parseStored<Asked>(useStore(store));
  const [openedAt] = useState(() => Date.now());
  const keep = (next: Asked): void => store.set(JSON.stringify(next));
  if (!asked || asked.until < openedAt)
    return <NameForm brandId={brandId} avatar={asked?.avatar ?? ''} onSent={keep} />;
  const enter = (token: string): void => {
    customerToken(brandId).set(token);
    store.set(null);
    onSignedIn?.();
  };
  return (
    <CodeForm
      brandId={brandId}
      avatar={asked.avatar}
      onToken={enter}
      onBack={() => keep({ ...asked, until: 0 })}
    />
  );
}
