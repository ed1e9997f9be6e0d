import { Link } from '@tanstack/react-router';
import { Clock, Globe, Link2, MapPin, ShieldCheck, ShoppingBag, Zap, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '#contracts/platform/text.ts';
import type { PortalBrand } from '#contracts/support/portal/routes.ts';
import { useApi } from '#web/lib/queries.ts';
import { useCustomer } from '#web/lib/session.ts';
import { Card } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { RECENT_TICKETS, safeLink, usePortalBrand } from './api.ts';
import { ImPreference } from './ImPreference.tsx';
import { TicketList, type ListedTicket } from './TicketList.tsx';

const updated_at = new Date().toISOString();
const SAMPLE_TICKETS: ListedTicket[] = [
  { id: 3, subject: 'Sample: the HUD does not change colours', status: 'in_progress', updated_at },
  { id: 2, subject: 'Sample: my purchase did not arrive', status: 'pending', updated_at },
  { id: 1, subject: 'Sample: how do I redeem a gift card?', status: 'closed', updated_at },
];

function RecentTickets({ brandId }: { brandId: number }): ReactNode {
  const query = useApi('GET /brands/:brandId/customer-tickets', {
    params: { brandId },
    query: { limit: RECENT_TICKETS },
  });
  const viewAll = (
    <Link to="/brands/$brandId/tickets/history" params={{ brandId }} className="link leading-6">
      View all
    </Link>
  );
  return (
    <Card title="Ticket History" action={viewAll}>
      <Loaded query={query} failure="Failed to load tickets" skeleton={<Skeleton rows={2} />}>
        {({ tickets }) =>
          tickets.length > 0 ? (
            <TicketList tickets={tickets} brandId={brandId} />
          ) : (
            <p className="text-muted">The tickets that you submit appear here.</p>
          )
        }
      </Loaded>
    </Card>
  );
}

function linksOf({ slurl, social_links }: PortalBrand): { url: string; label: string; icon: LucideIcon }[] {
  const { website, marketplace_url, ...others } = social_links;
  const site = (url: string): string => url.replace(/^\w+:\/\/(www\.)?|\/$/g, '');
  return [
    { url: slurl, label: 'Visit our store', icon: MapPin },
    { url: website, label: 'Website', icon: Globe },
    { url: marketplace_url, label: 'Marketplace', icon: ShoppingBag },
    ...Object.values(others).map((url) => ({ url, label: site(url), icon: Link2 })),
  ].flatMap((link) => {
    const url = safeLink(link.url);
    return url ? [{ ...link, url }] : [];
  });
}

function Connect({ brand }: { brand: PortalBrand }): ReactNode {
  const links = linksOf(brand);
  if (links.length === 0) return null;
  return (
    <Card title="Connect">
      <ul className="-m-2">
        {links.map(({ url, label, icon: Icon }, index) => (
          <li key={index}>
            <a
              href={url}
              target="_blank"
              rel="noreferrer nofollow"
              title={url}
              className="flex h-9 items-center gap-2.5 rounded-md px-2 hover:bg-hover"
            >
              <Icon className="text-muted" />
              <span className="truncate">{label}</span>
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function promisesOf({ response_hours }: PortalBrand, hasSelfService: boolean): [LucideIcon, string][] {
  const promises: [LucideIcon, string][] = [[ShieldCheck, 'Secure and private']];
  if (hasSelfService) promises.unshift([Zap, '24/7 automated support']);
  return response_hours === null
    ? promises
    : [[Clock, `We respond within ${plural(response_hours, 'hour')}`], ...promises];
}

export function Sidebar({
  isPreview,
  hasSelfService,
}: {
  isPreview: boolean;
  hasSelfService: boolean;
}): ReactNode {
  const brand = usePortalBrand();
  const customer = useCustomer(brand.id);
  return (
    <aside className="flex min-w-0 flex-col gap-5">
      {isPreview ? (
        <Card title="Ticket History">
          <TicketList tickets={SAMPLE_TICKETS} />
        </Card>
      ) : (
        customer && <RecentTickets brandId={brand.id} />
      )}
      {customer && !isPreview && <ImPreference brandId={brand.id} />}
      <Connect brand={brand} />
      <Card title="Need Help?">
        <ul className="flex flex-col gap-2.5 text-muted">
          {promisesOf(brand, hasSelfService).map(([Icon, text]) => (
            <li key={text} className="flex items-center gap-2.5">
              <Icon />
              {text}
            </li>
          ))}
        </ul>
      </Card>
    </aside>
  );
}
