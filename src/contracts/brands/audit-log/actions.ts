export const AUDIT_AREAS = ['team', 'settings', 'money', 'store', 'integrations', 'data'] as const;
export type AuditArea = (typeof AUDIT_AREAS)[number];

export const AUDIT_AREA_LABELS: Record<AuditArea, string> = {
  team: 'Team',
  settings: 'Settings',
  money: 'Money',
  store: 'Store',
  integrations: 'Integrations',
  data: 'Data',
};

/** One value that an entry changed, as a person reads it. Null is no value. */
export interface AuditChange {
  field: string;
  from: string | null;
  to: string | null;
}
