import type { ReactNode } from 'react';

export default function TemplatesPage(): ReactNode {
  return null;
}
