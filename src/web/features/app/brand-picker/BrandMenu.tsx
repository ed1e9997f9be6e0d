import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Brand } from '#contracts/brands/brand/routes.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { Count } from '#web/ui/Badge.tsx';
import { Menu, MenuItem, MenuLabel } from '#web/ui/Menu.tsx';

interface Props {
  trigger: ReactNode;
  brands: Brand[];
  current: Brand;
  unread: Map<number, number>;
  onSwitch?: () => void;
}

export default function BrandMenu({ trigger, brands, current, unread, onSwitch }: Props): ReactNode {
  const navigate = useNavigate();
  return (
    <Menu trigger={trigger} defaultOpen>
      <MenuLabel>Your brands</MenuLabel>
      {brands.map((brand) => (
        <MenuItem
          key={brand.id}
          chosen={brand.id === current.id}
          onSelect={() => {
            onSwitch?.();
            void navigate({ to: '/dashboard/brands/$brandId', params: { brandId: brand.id } });
          }}
        >
          <BrandMark brand={brand} size="sm" />
          <bdi className="truncate">{brand.name}</bdi>
          <Count value={unread.get(brand.id) ?? 0} label="unread" />
        </MenuItem>
      ))}
    </Menu>
  );
}
