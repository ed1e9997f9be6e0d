import type { ReactNode } from 'react';

export default function KnowledgeBasePage(): ReactNode {
  return null;
}
