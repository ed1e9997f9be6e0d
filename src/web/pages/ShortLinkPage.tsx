import type { ReactNode } from 'react';

export default function ShortLinkPage(): ReactNode {
  return null;
}
