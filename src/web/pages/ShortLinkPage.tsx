import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { Link2Off } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Centred } from '#web/features/support/portal/Centred.tsx';
import { enterPortal, portalPath, spentLinkAddress } from '#web/features/support/portal/enter-portal.ts';
import { InLanguage } from '#web/features/support/portal/InLanguage.tsx';
import { rememberLanguage } from '#web/features/support/portal/language.ts';
import { ApiError, errorMessage, hasStatus } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { t } from '#web/lib/messages.ts';
import type { Search } from '#web/lib/screens.ts';
import { claimsOf, customerToken, isUsable, useCustomer } from '#web/lib/session.ts';
import { storedText, type Store } from '#web/lib/store.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { LoadingScreen } from '#web/ui/Logo.tsx';
import { EmptyState } from '#web/ui/States.tsx';

/** Which link began a brand's present session. It keeps too little of the code to sign anyone in. */
const lastLink = (brandId: number): Store<string | null> => storedText(`customerLink:${brandId}`);
const markOf = (token: string, code: string): string => `${claimsOf(token)?.sub}:${code.slice(-6)}`;

async function follow({ code = '', brandId, ticketId, viewer }: Search): Promise<string> {
  try {
    const link = await api('GET /customer-token-by-code', { query: { code, viewer }, token: null });
    rememberLanguage(link.brandId, link);
    lastLink(link.brandId).set(markOf(link.token, code));
    return await enterPortal(
      link.brandId,
      link.token,
      portalPath(link.brandId, Number(ticketId) || link.ticketId),
    );
  } catch (error) {
    // Only the very link that signed this browser in is known to be the same avatar's.
    const token = customerToken(Number(brandId)).get();
    const isOwn = isUsable(token) && lastLink(Number(brandId)).get() === markOf(token, code);
    if (hasStatus(error, 404) && isOwn) return portalPath(Number(brandId), Number(ticketId));
    throw error;
  }
}

export default function ShortLinkPage(): ReactNode {
  const navigate = useNavigate();
  const search = useSearch({ strict: false });
  const [link] = useState<Search>(search);
  const { code, brandId, ticketId } = link;
  const {
    data: href,
    error,
    refetch,
  } = useQuery({
    queryKey: ['short link', link],
    queryFn: () => follow(link),
    enabled: Boolean(code),
    staleTime: 'static',
  });

  const isSpent = link.spent === '1' || (error instanceof ApiError && error.body.code === 'link_expired');
  const signedIn = useCustomer(Number(brandId));

  // The code leaves the address bar at once, whatever comes of it.
  useEffect(() => {
    if (href) void navigate({ href, replace: true });
    else if (isSpent) void navigate({ ...spentLinkAddress(brandId, ticketId), replace: true });
    else void navigate({ to: '/customer-short', search: { brandId, ticketId }, replace: true });
  }, [href, isSpent, brandId, ticketId, navigate]);

  const canRetry = error && !hasStatus(error, 400, 404);
  const returnUrl = portalPath(Number(brandId), Number(ticketId));
  const failure = (): ReactNode => {
    const action = canRetry ? (
      <Button onClick={() => refetch()}>{t('ui.retry')}</Button>
    ) : (
      brandId && (
        <>
          <Link
            to="/customer-test"
            search={{ brandId, returnUrl, newLink: '1' }}
            className={buttonClass({ variant: 'primary' })}
          >
            {t('portal.newLink')}
          </Link>
          {signedIn && (
            <Link to="/brands/$brandId" params={{ brandId: Number(brandId) }} className={buttonClass()}>
              {t('portal.continueAs', { name: signedIn.name })}
            </Link>
          )}
        </>
      )
    );
    const failed = t('portal.linkFailed');
    return (
      <Centred>
        <EmptyState
          whole
          icon={Link2Off}
          title={
            error
              ? errorMessage(error, [failed, failed])
              : isSpent
                ? t('portal.linkExpired')
                : t('portal.linkIncomplete')
          }
          action={action}
        >
          {canRetry
            ? t('portal.checkConnection')
            : `${isSpent ? `${t('portal.linkSpent')} ` : ''}${t('portal.touchAgain')}`}
        </EmptyState>
      </Centred>
    );
  };
  return (
    <InLanguage brandId={Number(brandId)}>
      {() => (code && !error ? <LoadingScreen /> : failure())}
    </InLanguage>
  );
}
