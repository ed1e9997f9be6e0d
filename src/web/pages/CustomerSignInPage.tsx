import type { ReactNode } from 'react';

export default function CustomerSignInPage(): ReactNode {
  return null;
}
