import { Link, Navigate } from '@tanstack/react-router';
import { ArrowRight, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { TRIAL_BRANDS } from '#contracts/billing/terms.ts';
import { plural } from '#contracts/platform/text.ts';
import { useSalesTerms } from '#web/features/billing/subscriptions/sales-terms.ts';
import { useBrands } from '#web/features/brands/brand/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { useTitle } from '#web/lib/title.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { buttonClass } from '#web/ui/Button.tsx';
import { Card, Stat } from '#web/ui/Card.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';

const NOTES = ['All features available', 'No credit card needed', 'Cancel or upgrade anytime'];

function Trial(): ReactNode {
  const terms = useSalesTerms();
  if (!terms) return null;
  return (
    <Card title="Your free trial">
      <div className="grid grid-cols-3 gap-3">
        <Stat label="Brand" value={TRIAL_BRANDS} />
        <Stat label="Tickets" value={terms.trial_tickets} />
        <Stat label="Days" value={terms.trial_days} />
      </div>
      <ul className="flex flex-wrap gap-x-5 gap-y-1.5">
        {NOTES.map((note) => (
          <li key={note} className="flex items-center gap-1.5">
            <Check className="text-success" />
            {note}
          </li>
        ))}
      </ul>
      <Banner tone="warning" title="If you do not choose a paid plan">
        After the {plural(terms.trial_days, 'day')} and 7 more days of grace, your brand is suspended: it
        takes no new tickets. It is hidden 30 days later, and all its data is deleted 90 days after that. We
        warn you first, and until then paying restores everything.
      </Banner>
    </Card>
  );
}

function Welcome(): ReactNode {
  const user = useUser();
  useTitle('Welcome');
  return (
    <div className="mx-auto mt-4 flex w-full max-w-2xl flex-col gap-5 sm:mt-10">
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div>
          <h1 className="text-2xl font-semibold tracking-tight">Welcome{user && `, ${user.avatarName}`}</h1>
          <p className="mt-1 text-muted">Your first ticket is a few minutes away.</p>
        </div>
        <Link
          to="/dashboard"
          search={{ showCreateBrand: 'true' }}
          className={buttonClass({ variant: 'primary', size: 'lg' })}
        >
          Create Your First Brand
          <ArrowRight />
        </Link>
      </div>
      <Card title="Getting started">
        <Steps>
          <Step title="Create your brand">
            Its name heads your support portal and every message to customers.
          </Step>
          <Step title="Configure your kiosk or HUD">
            Rez a kiosk in your store. A touch signs a customer in.
          </Step>
          <Step title="Invite your team">Add managers and representatives by avatar name.</Step>
          <Step title="Start receiving tickets">Answer from the desk, and your reply arrives in-world.</Step>
        </Steps>
      </Card>
      <Trial />
    </div>
  );
}

/** Someone who signed up to join a team has no first brand to create. */
export default function WelcomePage(): ReactNode {
  const brands = useBrands();
  const invitations = useApi('GET /invitations', {});
  if (brands.isPending || invitations.isPending) return null;
  const hasTeam = brands.data?.brands.length || invitations.data?.invitations.length;
  return hasTeam ? <Navigate to="/dashboard" replace /> : <Welcome />;
}
