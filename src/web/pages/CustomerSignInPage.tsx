import { useNavigate, useSearch } from '@tanstack/react-router';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { Centred } from '#web/features/support/portal/Centred.tsx';
import { enterPortal, portalPath } from '#web/features/support/portal/enter-portal.ts';
import { PortalFrame } from '#web/features/support/portal/PortalFrame.tsx';
import { KioskSteps, SignInHelp } from '#web/features/support/portal/SignInHelp.tsx';
import { localPath } from '#web/lib/local-path.ts';
import { isUsable, useCustomer } from '#web/lib/session.ts';
import { useTitle } from '#web/lib/title.ts';
import { LoadingScreen } from '#web/ui/Logo.tsx';
import { Skeleton } from '#web/ui/States.tsx';

const InvitationScreen = lazy(async () => ({
  default: (await import('#web/features/brands/invitations/InvitationScreen.tsx')).InvitationScreen,
}));

function BrandSignIn({ brandId, token, next }: { brandId: number; token?: string; next: string }): ReactNode {
  const navigate = useNavigate();
  const customer = useCustomer(brandId);
  useTitle('Sign in', 'Customer Support');
  useEffect(() => {
    const go = (href: string): Promise<void> => navigate({ href, replace: true });
    if (token)
      void (isUsable(token)
        ? enterPortal(brandId, token, next).then(go)
        : go(`/customer-test?brandId=${brandId}`));
  }, [brandId, token, next, navigate]);
  // The kiosk's link may be opened in another tab, and then this one goes on too.
  useEffect(() => {
    if (customer && !token) void navigate({ href: next, replace: true });
  }, [customer, token, next, navigate]);

  if (token || customer) return <LoadingScreen />;
  return (
    <PortalFrame brandId={brandId}>
      <SignInHelp />
    </PortalFrame>
  );
}

export default function CustomerSignInPage(): ReactNode {
  const search = useSearch({ strict: false });
  const returnUrl = localPath(search.returnUrl);
  const brandId = Number(search.brandId ?? /^\/brands\/(\d+)/.exec(returnUrl ?? '')?.[1]);

  if (search.invitation) {
    return (
      <Centred>
        <Suspense fallback={<Skeleton />}>
          <InvitationScreen invitationKey={search.invitation} uuid={search.uuid ?? ''} />
        </Suspense>
      </Centred>
    );
  }
  if (brandId)
    return <BrandSignIn brandId={brandId} token={search.token} next={returnUrl ?? portalPath(brandId)} />;
  return (
    <Centred>
      <h1 className="text-xl font-semibold tracking-tight">Sign in with your avatar</h1>
      <KioskSteps />
    </Centred>
  );
}
