import { Clock, Globe, Link2, MapPin, ShieldCheck, ShoppingBag, Zap, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PortalBrand } from '#contracts/support/portal/routes.ts';
import { t } from '#web/lib/messages.ts';
import { useCustomer } from '#web/lib/session.ts';
import { Card } from '#web/ui/Card.tsx';
import { safeLink, usePortalBrand } from './api.ts';
import { ImPreference } from './ImPreference.tsx';

function linksOf({ slurl, social_links }: PortalBrand): { url: string; label: string; icon: LucideIcon }[] {
  const { website, marketplace_url, ...others } = social_links;
  const site = (url: string): string => url.replace(/^\w+:\/\/(www\.)?|\/$/g, '');
  return [
    { url: slurl, label: t('portal.visitStore'), icon: MapPin },
    { url: website, label: t('portal.website'), icon: Globe },
    { url: marketplace_url, label: t('ui.source.marketplace'), icon: ShoppingBag },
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
    <Card title={t('portal.connect')}>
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

function promisesOf(
  { response_hours: count, has_business_hours }: PortalBrand,
  hasSelfService: boolean,
): [LucideIcon, string][] {
  const promises: [LucideIcon, string][] = [[ShieldCheck, t('portal.secure')]];
  if (hasSelfService) promises.unshift([Zap, t('portal.automated')]);
  if (count !== null)
    promises.unshift([
      Clock,
      t(has_business_hours ? 'portal.respondWithinOpen' : 'portal.respondWithin', { count }),
    ]);
  return promises;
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
    <aside className="grid min-w-0 grid-cols-1 gap-4 sm:max-lg:grid-cols-2">
      <Card title={t('portal.needHelp')}>
        <ul className="flex flex-col gap-2.5 text-muted">
          {promisesOf(brand, hasSelfService).map(([Icon, text]) => (
            <li key={text} className="flex gap-2.5">
              <Icon className="mt-0.5" />
              {text}
            </li>
          ))}
        </ul>
      </Card>
      <Connect brand={brand} />
      {customer && !isPreview && (
        <div className="col-span-full">
          <ImPreference brandId={brand.id} />
        </div>
      )}
    </aside>
  );
}
