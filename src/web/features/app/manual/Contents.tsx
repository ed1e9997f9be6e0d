import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import manual from 'virtual:manual';

const titleAt = (address: string): string | undefined =>
  manual.pages.find((page) => page.address === address)?.title;

export function Contents(): ReactNode {
  return (
    <nav aria-label="Contents" className="manual-contents">
      <Link to={'/help' as string} activeOptions={{ exact: true }}>
        {titleAt('/help')}
      </Link>
      {manual.contents.map(({ title, addresses }) => (
        <div key={title}>
          <p>{title}</p>
          {addresses.map((address) => (
            <Link key={address} to={address}>
              {titleAt(address)}
            </Link>
          ))}
        </div>
      ))}
    </nav>
  );
}
