import type { ReactNode } from 'react';

export default function ApiReferencePage(): ReactNode {
  return null;
}
