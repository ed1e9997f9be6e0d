import type { ReactNode } from 'react';

export default function TeamPage(): ReactNode {
  return null;
}
