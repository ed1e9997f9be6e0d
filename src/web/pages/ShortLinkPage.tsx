import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { Link2Off } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Centred } from '#web/features/support/portal/Centred.tsx';
import { enterPortal, portalPath } from '#web/features/support/portal/enter-portal.ts';
import { errorMessage, hasStatus } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import type { Search } from '#web/lib/screens.ts';
import { customerToken, isUsable } from '#web/lib/session.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { LoadingScreen } from '#web/ui/Logo.tsx';
import { EmptyState } from '#web/ui/States.tsx';

async function follow({ code = '', brandId, ticketId }: Search): Promise<string> {
  try {
    const link = await api('GET /customer-token-by-code', { query: { code }, token: null });
    return await enterPortal(
      link.brandId,
      link.token,
      portalPath(link.brandId, Number(ticketId) || link.ticketId),
    );
  } catch (error) {
    // A spent link is no matter to someone who is still signed in.
    const stillIn = hasStatus(error, 404) && isUsable(customerToken(Number(brandId)).get());
    if (stillIn) return portalPath(Number(brandId), Number(ticketId));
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

  // The code leaves the address bar at once, whatever comes of it.
  useEffect(() => {
    if (href) void navigate({ href, replace: true });
    else void navigate({ to: '/customer-short', search: { brandId, ticketId }, replace: true });
  }, [href, brandId, ticketId, navigate]);

  if (code && !error) return <LoadingScreen />;
  const canRetry = error && !hasStatus(error, 400, 404);
  const returnUrl = portalPath(Number(brandId), Number(ticketId));
  const action = canRetry ? (
    <Button onClick={() => refetch()}>Retry</Button>
  ) : (
    brandId && (
      <Link
        to="/customer-test"
        search={{ brandId, returnUrl }}
        className={buttonClass({ variant: 'primary' })}
      >
        Get a new link
      </Link>
    )
  );
  const failed = 'Failed to fetch token.';
  return (
    <Centred>
      <EmptyState
        whole
        icon={Link2Off}
        title={error ? errorMessage(error, [failed, failed]) : 'Missing code in URL.'}
        action={action}
      >
        {canRetry
          ? 'Check your connection, and try again.'
          : "Touch the brand's kiosk in-world, and it gives you a fresh link."}
      </EmptyState>
    </Centred>
  );
}
