import type { ReactNode } from 'react';

export default function SavedRepliesPage(): ReactNode {
  return null;
}
