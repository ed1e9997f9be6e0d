import type { ReactNode } from 'react';

export default function CustomerShell(): ReactNode {
  return null;
}
