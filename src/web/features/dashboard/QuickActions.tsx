import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { CARD } from '#web/ui/Card.tsx';
import { useBrand } from '../brands/api.ts';
import { sectionsFor } from '../brands/sections.ts';
import { useSite } from '../site/api.ts';

const TILES: Record<string, { title: string; text: string } | undefined> = {
  '/tickets': { title: 'View Tickets', text: 'Read and answer your customers' },
  '/team': { title: "Brand's Team", text: 'Members, roles and ratings' },
  '/faqs': { title: 'Customer FAQs', text: 'Answer questions before they are asked' },
  '/knowledge-base': { title: 'Knowledge Base', text: 'Articles for the team to reply with' },
  '/profile': { title: 'Brand Profile', text: 'Logo, welcome message and links' },
  '/settings': { title: 'Brand Settings', text: 'Assignment, messages and the secret' },
  '/setup-guide': { title: 'Setup Guide', text: 'Put a kiosk in your store' },
};

/** A tile for each section that the member may open. */
export function QuickActions(): ReactNode {
  const brand = useBrand();
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 xl:grid-cols-3">
      {sectionsFor(brand, useSite()).map(({ path, icon: Icon }) => {
        const tile = TILES[path];
        return (
          tile && (
            <li key={path}>
              <Link
                to={`/dashboard/brands/$brandId${path}`}
                params={{ brandId: brand.id }}
                className={clsx(CARD, 'group flex h-full items-center gap-3 p-4 hover:border-line-strong')}
              >
                <span className="flex size-9 shrink-0 items-center justify-center rounded-md bg-hover text-muted group-hover:bg-accent-soft group-hover:text-accent">
                  <Icon />
                </span>
                <span className="min-w-0 flex-1">
                  <span className="block font-medium">{tile.title}</span>
                  <span className="block text-xs leading-5 text-muted">{tile.text}</span>
                </span>
                <ChevronRight className="text-line-strong group-hover:text-muted" />
              </Link>
            </li>
          )
        );
      })}
    </ul>
  );
}
