import { useNavigate, useSearch } from '@tanstack/react-router';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { Centred } from '#web/features/support/portal/Centred.tsx';
import { enterPortal, portalPath, spentLinkAddress } from '#web/features/support/portal/enter-portal.ts';
import { InLanguage } from '#web/features/support/portal/InLanguage.tsx';
import { PortalFrame } from '#web/features/support/portal/PortalFrame.tsx';
import { KioskSteps, SignInHelp } from '#web/features/support/portal/SignInHelp.tsx';
import { localPath } from '#web/lib/local-path.ts';
import { t } from '#web/lib/messages.ts';
import { customerToken, isUsable } from '#web/lib/session.ts';
import { useStore } from '#web/lib/store.ts';
import { useTitle } from '#web/lib/title.ts';
import { LoadingScreen } from '#web/ui/Logo.tsx';
import { Skeleton } from '#web/ui/States.tsx';

const InvitationScreen = lazy(async () => ({
  default: (await import('#web/features/brands/invitations/InvitationScreen.tsx')).InvitationScreen,
}));

interface Props {
  brandId: number;
  token?: string;
  next: string;
  /** A spent link led here, and it may be another avatar's than the one who is signed in. */
  wantsNewLink: boolean;
}

function BrandSignIn({ brandId, token, next, wantsNewLink }: Props): ReactNode {
  const navigate = useNavigate();
  const session = useStore(customerToken(brandId));
  const [passedOver] = useState(wantsNewLink ? session : null);
  const isIn = isUsable(session) && session !== passedOver;
  const ticketId = Number(/\/customer-tickets\/(\d+)/.exec(next)?.[1]) || undefined;
  useTitle(t('portal.signInTitle'), t('portal.support'));
  useEffect(() => {
    const go = (href: string): Promise<void> => navigate({ href, replace: true });
    if (token)
      void (isUsable(token)
        ? enterPortal(brandId, token, next).then(go)
        : navigate({ ...spentLinkAddress(brandId, ticketId), replace: true }));
  }, [brandId, ticketId, token, next, navigate]);
  // The kiosk's link may be opened in another tab, and then this one goes on too.
  useEffect(() => {
    if (isIn && !token) void navigate({ href: next, replace: true });
  }, [isIn, token, next, navigate]);

  if (token || isIn) return <LoadingScreen />;
  return (
    <PortalFrame brandId={brandId}>
      <SignInHelp ticketId={ticketId} />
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
  return (
    <InLanguage brandId={brandId}>
      {() =>
        brandId ? (
          <BrandSignIn
            brandId={brandId}
            token={search.token}
            next={returnUrl ?? portalPath(brandId)}
            wantsNewLink={search.newLink === '1'}
          />
        ) : (
          <Centred>
            <h1 className="text-xl font-semibold tracking-tight">{t('portal.signInHeading')}</h1>
            <KioskSteps />
          </Centred>
        )
      }
    </InLanguage>
  );
}
