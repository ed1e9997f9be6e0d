import type { ReactNode } from 'react';
import { api } from '#web/lib/api.ts';
import { rich, t } from '#web/lib/messages.ts';
import { customerToken, useCustomer } from '#web/lib/session.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { Button } from '#web/ui/Button.tsx';

/** Forgets the session here even if the server cannot be told. */
function signOut(brandId: number): void {
  api('POST /brands/:brandId/customer-logout', { params: { brandId } }).catch(() => {});
  customerToken(brandId).set(null);
}

export function SignedIn({ brandId }: { brandId: number }): ReactNode {
  const customer = useCustomer(brandId);
  if (!customer) return null;
  return (
    <div className="flex items-center gap-2 max-sm:w-full sm:pt-3">
      <Avatar name={customer.name} uuid={customer.uuid} size="sm" />
      <span className="min-w-0 flex-1 wrap-anywhere text-muted max-sm:text-xs">
        {rich('portal.signedInAs', { name: <bdi className="text-ink">{customer.name}</bdi> })}
      </span>
      <Button size="sm" onClick={() => signOut(brandId)}>
        {t('portal.signOut')}
      </Button>
    </div>
  );
}
