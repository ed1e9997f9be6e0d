import { useNavigate } from '@tanstack/react-router';
import { Bookmark, ChevronRight, Search, Store, Ticket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import { fitsLimit } from '#contracts/platform/text.ts';
import { useBrands, useCurrentBrand } from '#web/features/brands/brand/api.ts';
import { isShut, sectionsFor } from '#web/features/brands/brand/sections.ts';
import { offeredCommands } from '#web/features/platform/shortcuts/commands.ts';
import { Keys } from '#web/features/platform/shortcuts/Keys.tsx';
import { Picker, type Choice } from '#web/features/platform/shortcuts/Picker.tsx';
import { useSite } from '#web/features/platform/site/api.ts';
import { viewSearch } from '#web/features/support/queues/use-views.ts';
import { listAddress, ticketAddress } from '#web/features/support/tickets/addresses.ts';
import { displayId } from '#web/features/support/tickets/api.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { useApi } from '#web/lib/queries.ts';
import { useDebounced } from '#web/lib/use-debounced.ts';
import { FormError } from '#web/ui/Banner.tsx';

const TYPING_PAUSE = 150;
const TICKETS_SHOWN = 6;

/** The current brand's views, and its tickets that match what is typed. */
function useTicketChoices(typed: string): { choices: Choice[]; error: Error | null } {
  const navigate = useNavigate();
  const brand = useCurrentBrand();
  const isOpen = brand !== undefined && !isShut(brand, '/tickets');
  const params = { brandId: brand?.id ?? 0 };
  const search = useDebounced(typed, TYPING_PAUSE);
  const views = useApi('GET /brands/:brandId/views', { params }, { enabled: isOpen }).data?.views ?? [];
  const found = useApi(
    'GET /brands/:brandId/tickets',
    { params, query: { search, limit: TICKETS_SHOWN } },
    { enabled: isOpen && search !== '' && fitsLimit(search, LIMITS.subject) },
  );
  const choices = [
    ...views.map((view): Choice => ({
      id: `view ${view.id}`,
      label: view.name,
      icon: Bookmark,
      aside: 'View',
      pick: () => navigate(listAddress(params.brandId, viewSearch(view))),
    })),
    ...((search === typed && found.data?.tickets) || []).map((ticket): Choice => ({
      id: `ticket ${ticket.id}`,
      label: ticket.subject,
      icon: Ticket,
      aside: (
        <>
          <span className="max-sm:hidden">{ticket.customer_avatar_name} · </span>
          {displayId(ticket)}
        </>
      ),
      always: true,
      pick: () => navigate(ticketAddress(ticket.brand_id, ticket.id)),
    })),
  ];
  if (isOpen && typed) {
    const pick = (): Promise<void> => navigate(listAddress(params.brandId, { search: typed }));
    choices.push({
      id: `search ${typed}`,
      label: `Search tickets for “${typed}”`,
      icon: Search,
      always: true,
      pick,
    });
  }
  return { choices, error: found.error };
}

export default function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const brand = useCurrentBrand();
  const site = useSite();
  const others = useBrands().data?.brands.filter(({ id }) => id !== brand?.id) ?? [];
  const [typed, setTyped] = useState('');
  const tickets = useTicketChoices(typed.trim());

  const commands = offeredCommands()
    .filter(({ keyOnly }) => !keyOnly)
    .toSorted((a, b) => Number(a.group === 'Anywhere') - Number(b.group === 'Anywhere'))
    .map(({ label, keys, run }): Choice => ({
      label,
      icon: ChevronRight,
      aside: <Keys keys={keys} />,
      pick: run,
    }));
  const pages = brand
    ? sectionsFor(brand, site).map(({ path, label, icon }): Choice => ({
        label,
        icon,
        aside: 'Page',
        pick: () => navigate({ to: `/dashboard/brands/$brandId${path}`, params: { brandId: brand.id } }),
      }))
    : [];
  const brands = others.map(({ id, name }): Choice => ({
    id: `brand ${id}`,
    label: name,
    icon: Store,
    aside: 'Brand',
    pick: () => navigate({ to: '/dashboard/brands/$brandId', params: { brandId: id } }),
  }));
  return (
    <Picker
      title="Search and commands"
      placeholder="Type a command, a customer, a subject or a number"
      choices={[...commands, ...pages, ...brands, ...tickets.choices]}
      onType={setTyped}
      onClose={onClose}
    >
      {tickets.error && <FormError message={errorMessage(tickets.error, 'Failed to search tickets.')} />}
    </Picker>
  );
}
