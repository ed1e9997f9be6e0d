import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { Link2Off } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Centred } from '#web/features/support/portal/Centred.tsx';
import { enterPortal, portalPath, spentLinkAddress } from '#web/features/support/portal/enter-portal.ts';
import { ApiError, errorMessage, hasStatus } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import type { Search } from '#web/lib/screens.ts';
import { claimsOf, customerToken, isUsable, useCustomer } from '#web/lib/session.ts';
import { storedText, type Store } from '#web/lib/store.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { LoadingScreen } from '#web/ui/Logo.tsx';
import { EmptyState } from '#web/ui/States.tsx';

/** Which link began a brand's present session. It keeps too little of the code to sign anyone in. */
const lastLink = (brandId: number): Store<string | null> => storedText(`customerLink:${brandId}`);
const markOf = (token: string, code: string): string => `${claimsOf(token)?.sub}:${code.slice(-6)}`;

async function follow({ code = '', brandId, ticketId }: Search): Promise<string> {
  try {
    const link = await api('GET /customer-token-by-code', { query: { code }, token: null });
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

  if (code && !error) return <LoadingScreen />;
  const canRetry = error && !hasStatus(error, 400, 404);
  const returnUrl = portalPath(Number(brandId), Number(ticketId));
  const action = canRetry ? (
    <Button onClick={() => refetch()}>Retry</Button>
  ) : (
    brandId && (
      <>
        <Link
          to="/customer-test"
          search={{ brandId, returnUrl, newLink: '1' }}
          className={buttonClass({ variant: 'primary' })}
        >
          Get a new link
        </Link>
        {signedIn && (
          <Link to="/brands/$brandId" params={{ brandId: Number(brandId) }} className={buttonClass()}>
            Continue as {signedIn.name}
          </Link>
        )}
      </>
    )
  );
  const failed = 'Failed to fetch token.';
  return (
    <Centred>
      <EmptyState
        whole
        icon={Link2Off}
        title={
          error
            ? errorMessage(error, [failed, failed])
            : isSpent
              ? 'Invalid or expired code.'
              : 'Missing code in URL.'
        }
        action={action}
      >
        {canRetry
          ? 'Check your connection, and try again.'
          : `${isSpent ? 'This link has been used, or is too old. ' : ''}Touch the brand's kiosk in-world, and it gives you a fresh link.`}
      </EmptyState>
    </Centred>
  );
}
