import { Link } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Account } from '#contracts/app/account/routes.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { ROLE_LABELS } from '#contracts/platform/roles.ts';
import { Avatar, BrandMark } from '#web/ui/Avatar.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Time } from '#web/ui/Time.tsx';

export function InformationCard({ account }: { account: Account }): ReactNode {
  return (
    <Card title="Account Information">
      <div className="flex flex-wrap items-center gap-x-8 gap-y-4">
        <div className="flex min-w-0 flex-1 basis-72 items-center gap-3">
          <Avatar size="lg" name={account.avatarName} uuid={account.uuid} />
          <div className="min-w-0 wrap-anywhere">
            <p className="font-medium">{account.avatarName}</p>
            <p className="text-xs leading-5 text-muted">{account.uuid}</p>
          </div>
        </div>
        <dl className="flex gap-8">
          <div>
            <dt className="text-xs leading-5 text-muted">Last login</dt>
            <dd>{account.lastLogin ? <Time value={account.lastLogin} /> : 'Never'}</dd>
          </div>
          <div>
            <dt className="text-xs leading-5 text-muted">Account created</dt>
            <dd>
              <Time value={account.accountCreated} as="date" />
            </dd>
          </div>
        </dl>
      </div>
    </Card>
  );
}

export function MyBrandsCard({ brands }: Pick<Account, 'brands'>): ReactNode {
  if (brands.length === 0)
    return (
      <Card
        title="My Brands"
        description="You are on no team yet. Create a brand, or ask its owner for an invitation."
      />
    );
  return (
    <Card title="My Brands">
      <ul className="-mx-2 -my-2">
        {brands.map((brand) => (
          <li key={brand.id}>
            <Link
              to="/dashboard/brands/$brandId"
              params={{ brandId: brand.id }}
              className="flex items-center gap-3 rounded-md p-2 hover:bg-hover"
            >
              <BrandMark brand={brand} />
              <span className="min-w-0 flex-1 wrap-anywhere">
                <bdi className="font-medium">{brand.name}</bdi>
                <span className="block text-xs text-muted">
                  {ROLE_LABELS[brand.role]} · Created <Time value={brand.created_at} as="date" />
                </span>
              </span>
              {brand.balance_l !== undefined && (
                <span className="font-medium tabular-nums">{lindens(brand.balance_l)}</span>
              )}
              <ChevronRight className="text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
