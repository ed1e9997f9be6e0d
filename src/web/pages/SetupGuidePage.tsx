import type { ReactNode } from 'react';

export default function SetupGuidePage(): ReactNode {
  return null;
}
