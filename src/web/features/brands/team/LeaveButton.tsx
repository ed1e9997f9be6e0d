import { useNavigate } from '@tanstack/react-router';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '#contracts/platform/text.ts';
import { api } from '#web/lib/api.ts';
import { leaveBrand, useUser } from '#web/lib/session.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { useBrand } from '../brand/api.ts';

export function LeaveButton({ activeTickets }: { activeTickets?: number | null }): ReactNode {
  const brand = useBrand();
  const userId = useUser()?.id ?? 0;
  const navigate = useNavigate();
  const consequences = [
    activeTickets &&
      `Your ${plural(activeTickets, 'active ticket')} will be reassigned to the brand's auto-assignment target, or to the owner.`,
    brand.can.administer &&
      "The HUD secret will be regenerated, so the brand's kiosks stop until they are given the new one.",
    'This cannot be undone: to come back, you need a new invitation.',
  ];
  const leave = (): Promise<void> =>
    act({
      question: {
        title: `Leave ${brand.name}?`,
        message: consequences.filter(Boolean).join(' '),
        action: 'Leave Brand',
        danger: true,
      },
      call: async () => {
        const answer = await api('DELETE /brands/:brandId/members/:userId', {
          params: { brandId: brand.id, userId },
        });
        leaveBrand();
        await navigate({ to: '/dashboard' });
        return answer;
      },
      refreshes: 'brand',
      failure: ['Failed to leave brand.', 'Network error leaving brand.'],
    });
  return (
    <Button icon={LogOut} onClick={leave}>
      Leave Brand
    </Button>
  );
}
