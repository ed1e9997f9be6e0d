import type { ReactNode } from 'react';

export default function LandingPage(): ReactNode {
  return null;
}
