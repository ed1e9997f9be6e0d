import type { ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { displayId } from '../tickets/api.ts';

export function TicketTitle({ ticket }: { ticket: Ticket }): ReactNode {
  const brand = useBrand();
  return (
    <div className="min-w-0 flex-1 basis-32">
      <h1
        title={ticket.subject}
        className="line-clamp-2 pt-1 text-base font-semibold tracking-tight wrap-anywhere @3xl:pt-0.5 @3xl:text-xl"
      >
        <bdi>{ticket.subject}</bdi>
      </h1>
      <p className="mt-0.5 flex h-6 items-center gap-2 text-xs whitespace-nowrap text-muted">
        <span className="tabular-nums">{displayId(ticket)}</span>
        <bdi title={ticket.customer_avatar_name} className="max-w-[60%] shrink-0 truncate font-medium">
          {ticket.customer_avatar_name}
        </bdi>
        <span title={brand.description} className="flex min-w-0 items-center gap-1.5 @max-md:hidden">
          <BrandMark brand={brand} size="sm" />
          <span className="truncate">
            <bdi>{brand.name}</bdi>
            {brand.description && ' · '}
            <bdi>{brand.description}</bdi>
          </span>
        </span>
      </p>
    </div>
  );
}
