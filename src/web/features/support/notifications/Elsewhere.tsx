import { Link } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Output } from '#web/lib/api.ts';
import { useBrands } from '#web/features/brands/brand/api.ts';

/** What the notifications page takes in place of a brand's number. */
export const ACCOUNT = 'account';

interface Props {
  unread: Output<'GET /notifications'>['unread_elsewhere'] | undefined;
  className?: string;
  onFollow?: () => void;
}

/** Leads to what is unread in the member's other brands, and about their account. */
export function Elsewhere({ unread = [], className, onFollow }: Props): ReactNode {
  const brands = useBrands().data?.brands ?? [];
  if (unread.length === 0) return null;
  return (
    <ul aria-label="Unread elsewhere" className={className}>
      {unread.map(({ brand_id, count }) => (
        <li key={brand_id}>
          <Link
            to="/notifications"
            search={{ from: String(brand_id ?? ACCOUNT) }}
            onClick={onFollow}
            className="flex items-center gap-2.5 rounded-md px-3 py-2 font-medium -outline-offset-2! hover:bg-hover"
          >
            <span className="min-w-0 flex-1 truncate">
              {count} unread{' '}
              {brand_id ? (
                <>
                  in <bdi>{brands.find(({ id }) => id === brand_id)?.name ?? 'another brand'}</bdi>
                </>
              ) : (
                'about your account'
              )}
            </span>
            <ChevronRight className="text-muted" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
