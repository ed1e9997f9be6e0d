import { useLocation, useNavigate } from '@tanstack/react-router';
import { useEffect, useState, type ReactNode } from 'react';
import { useCustomer, type Avatar } from '#web/lib/session.ts';
import { usePortalBrand } from './api.ts';
import { Subpage } from './Subpage.tsx';

/** Sends anyone who is not signed in here to the sign-in page, which brings them back. */
export function CustomerOnly({ children }: { children: (customer: Avatar) => ReactNode }): ReactNode {
  const { id } = usePortalBrand();
  const customer = useCustomer(id);
  const { href } = useLocation();
  const [returnUrl] = useState(href);
  const navigate = useNavigate();
  useEffect(() => {
    if (!customer)
      void navigate({ to: '/customer-test', search: { brandId: String(id), returnUrl }, replace: true });
  }, [customer, id, returnUrl, navigate]);
  if (!customer) return null;
  return <Subpage>{children(customer)}</Subpage>;
}
