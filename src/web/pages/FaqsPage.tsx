import type { ReactNode } from 'react';

export default function FaqsPage(): ReactNode {
  return null;
}
