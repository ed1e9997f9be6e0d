import { Link, useLocation, useNavigate } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useCustomer, type Avatar } from '#web/lib/session.ts';
import { usePortalBrand } from './api.ts';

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
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-1 flex-col gap-5">
      <Link
        to="/brands/$brandId"
        params={{ brandId: id }}
        activeOptions={{ exact: true }}
        className="flex h-6 items-center gap-2 self-start font-medium text-muted hover:text-ink"
      >
        <ArrowLeft />
        Back to Support
      </Link>
      {children(customer)}
    </div>
  );
}
