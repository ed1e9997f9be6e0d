import { useNavigate } from '@tanstack/react-router';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Member } from '#contracts/team.ts';
import { plural } from '#contracts/text.ts';
import { api } from '#web/lib/api.ts';
import { leaveBrand } from '#web/lib/session.ts';
import { Button } from '#web/ui/Button.tsx';
import { BRAND_ROUTES, useBrand } from '../brands/api.ts';
import { act } from '../content/act.ts';

export function LeaveButton({ self }: { self: Member }): ReactNode {
  const brand = useBrand();
  const navigate = useNavigate();
  const consequences = [
    self.active_tickets &&
      `Your ${plural(self.active_tickets, 'active ticket')} will be reassigned to the brand's auto-assignment target, or to the owner.`,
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
          params: { brandId: brand.id, userId: self.user_id },
        });
        leaveBrand();
        await navigate({ to: '/dashboard' });
        return answer;
      },
      refreshes: BRAND_ROUTES,
      failure: ['Failed to leave brand.', 'Network error leaving brand.'],
    });
  return (
    <Button icon={LogOut} onClick={leave}>
      Leave Brand
    </Button>
  );
}
