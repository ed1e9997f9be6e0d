import type { ReactNode } from 'react';
import { HistoryImportCard } from '#web/features/integrations/history/HistoryImportCard.tsx';

export default function ImportSettings(): ReactNode {
  return <HistoryImportCard />;
}
