import { Link, useSearch } from '@tanstack/react-router';
import { ArrowRight, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '#contracts/platform/text.ts';
import { DeskPicture } from '#web/features/app/landing/DeskPicture.tsx';
import { Features } from '#web/features/app/landing/Features.tsx';
import { Pricing } from '#web/features/app/landing/Pricing.tsx';
import { Section } from '#web/features/app/landing/Section.tsx';
import { Story } from '#web/features/app/landing/Story.tsx';
import { Voices } from '#web/features/app/landing/Voices.tsx';
import { useSalesTerms } from '#web/features/billing/subscriptions/sales-terms.ts';
import { useSite } from '#web/features/platform/site/api.ts';
import { useTitle } from '#web/lib/title.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Banner } from '#web/ui/Banner.tsx';
import { buttonClass } from '#web/ui/Button.tsx';

function WaysIn({ trial }: { trial: boolean }): ReactNode {
  const { returnUrl } = useSearch({ strict: false });
  return (
    <div className="flex flex-wrap justify-center gap-3">
      <Link
        to="/login"
        search={{ by: 'code', returnUrl }}
        className={buttonClass({ variant: 'primary', size: 'lg' })}
      >
        {trial ? 'Start Free Trial' : 'Get Started'}
        <ArrowRight />
      </Link>
      <Link to="/login" search={{ returnUrl }} className={buttonClass({ size: 'lg' })}>
        Login
      </Link>
    </div>
  );
}

export default function LandingPage(): ReactNode {
  const site = useSite();
  const { returnUrl } = useSearch({ strict: false });
  const trial = site?.billing ?? true;
  useTitle('The help desk for Second Life merchants');
  const terms = useSalesTerms();
  const logIn = (
    <Link to="/login" search={{ returnUrl }} className={buttonClass({ size: 'sm' })}>
      Log in to continue
    </Link>
  );
  return (
    <>
      {returnUrl && (
        <Banner action={logIn}>
          That page is for signed-in staff. Log in, and we take you straight to it.
        </Banner>
      )}
      <div className="mx-auto mt-12 flex max-w-3xl flex-col items-center gap-6 text-center sm:mt-20">
        <h1 className="text-4xl font-semibold tracking-tight text-balance sm:text-6xl">
          Support that never gets lost in a notecard
        </h1>
        <p className="max-w-xl text-lg text-balance text-muted">
          The help desk for Second Life merchants. Customers touch a kiosk, you see what they bought, and you
          redeliver it from the ticket.
        </p>
        <WaysIn trial={trial} />
        {site?.mode === 'demo' && (
          <Link to="/sandbox" className="link">
            Take the tour: redeliver a purchase
          </Link>
        )}
        <div className="flex min-h-6 flex-wrap justify-center gap-2">
          {[
            ...(terms ? [`${plural(terms.trial_days, 'day')} free, no credit card`] : []),
            ...(site?.claims ?? []),
          ].map((claim, index) => (
            <Badge key={index} icon={Check}>
              {claim}
            </Badge>
          ))}
        </div>
      </div>
      <DeskPicture />
      <Story />
      <Features />
      {site && <Voices {...site} />}
      <Pricing />
      <Section
        title="Give your customers a door that is always open"
        lead="All you need to start is your avatar name."
      >
        <WaysIn trial={trial} />
      </Section>
    </>
  );
}
