import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { ChevronRight, Wallet, type LucideIcon } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { sectionsFor } from '#web/features/brands/brand/sections.ts';
import { useSite } from '#web/features/platform/site/api.ts';
import { CARD } from '#web/ui/Card.tsx';

const TransferFundsDialog = lazy(() => import('#web/features/billing/subscriptions/TransferFundsDialog.tsx'));

const TILES: Record<string, { title: string; text: string } | undefined> = {
  '/tickets': { title: 'View Tickets', text: 'Read and answer your customers' },
  '/team': { title: "Brand's Team", text: 'Members, roles and ratings' },
  '/faqs': { title: 'Customer FAQs', text: 'Answer questions before they are asked' },
  '/knowledge-base': { title: 'Knowledge Base', text: 'Articles for the team to reply with' },
  '/profile': { title: 'Brand Profile', text: 'Logo, welcome message and links' },
  '/settings': { title: 'Brand Settings', text: 'Assignment, messages and the secret' },
  '/subscription': { title: 'Subscription', text: 'Your plan, usage and payments' },
  '/setup-guide': { title: 'Setup Guide', text: 'Put a kiosk in your store' },
};

const TILE = clsx(CARD, 'group flex size-full items-center gap-3 p-4 text-start hover:border-line-strong');

function TileFace({ icon: Icon, title, text }: { icon: LucideIcon; title: string; text: string }): ReactNode {
  return (
    <>
      <span className="flex size-9 shrink-0 items-center justify-center rounded-md bg-hover text-muted group-hover:bg-accent-soft group-hover:text-accent">
        <Icon />
      </span>
      <span className="min-w-0 flex-1">
        <span className="block font-medium">{title}</span>
        <span className="block text-xs leading-5 text-muted">{text}</span>
      </span>
      <ChevronRight className="text-line-strong group-hover:text-muted" />
    </>
  );
}

function WalletTile(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <li>
      <button type="button" className={TILE} onClick={() => setOpen(true)}>
        <TileFace icon={Wallet} title="Wallet" text="Move L$ between you and the brand" />
      </button>
      <Suspense>{open && <TransferFundsDialog onClose={() => setOpen(false)} />}</Suspense>
    </li>
  );
}

/** A tile for each section that the member may open. */
export function QuickActions(): ReactNode {
  const brand = useBrand();
  const site = useSite();
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 xl:grid-cols-3">
      {sectionsFor(brand, site).map(({ path, icon }) => {
        const tile = TILES[path];
        return (
          tile && (
            <li key={path}>
              <Link to={`/dashboard/brands/$brandId${path}`} params={{ brandId: brand.id }} className={TILE}>
                <TileFace icon={icon} {...tile} />
              </Link>
            </li>
          )
        );
      })}
      {site?.billing && brand.can.administer && <WalletTile />}
    </ul>
  );
}
