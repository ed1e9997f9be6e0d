import type { ReactNode } from 'react';

export default function AuditLogPage(): ReactNode {
  return null;
}
