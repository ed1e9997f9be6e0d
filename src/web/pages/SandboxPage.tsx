import type { ReactNode } from 'react';

export default function SandboxPage(): ReactNode {
  return null;
}
