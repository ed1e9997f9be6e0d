import { Link } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { HelpLink } from '#web/features/platform/help/HelpLink.tsx';
import type { HelpTopic } from '#web/features/platform/help/topics.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { Page, type PageProps } from '#web/ui/Page.tsx';
import { useBrand } from './api.ts';

export const BACK_LINK =
  'flex h-6 max-w-full items-center gap-2 self-start font-medium text-muted hover:text-ink';

export interface BrandPageProps extends PageProps {
  help: HelpTopic;
}

/** A section of the back office. Unless given another `back`, it leads back to the brand's dashboard. */
export function BrandPage({ help, back, ...page }: BrandPageProps): ReactNode {
  const brand = useBrand();
  const toDashboard = (
    <Link
      to="/dashboard/brands/$brandId"
      params={{ brandId: brand.id }}
      activeOptions={{ exact: true }}
      className={BACK_LINK}
    >
      <ArrowLeft />
      <span className="sr-only">Back to </span>
      <BrandMark brand={brand} size="sm" />
      <bdi className="truncate">{brand.name}</bdi>
    </Link>
  );
  const links = (
    <div className="flex justify-between gap-3">
      <div className="flex min-w-0">{back ?? toDashboard}</div>
      <HelpLink topic={help} />
    </div>
  );
  return <Page back={links} {...page} />;
}
