/** What the desk watches for its operator. */
export const SERVICE_CHECKS = ['relay', 'terminal', 'backups', 'disk'] as const;
export type ServiceCheck = (typeof SERVICE_CHECKS)[number];
