import { Link } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { Page, type PageProps } from '#web/ui/Page.tsx';
import { useBrand } from './api.ts';

export const BACK_LINK =
  'flex h-6 max-w-full items-center gap-2 self-start font-medium text-muted hover:text-ink';

/** A section of the back office. Unless given another `back`, it leads back to the brand's dashboard. */
export function BrandPage(props: PageProps): ReactNode {
  const brand = useBrand();
  const back = (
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
  return <Page back={back} {...props} />;
}
