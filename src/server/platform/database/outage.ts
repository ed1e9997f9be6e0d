/** SQLSTATEs: a lost connection, exhausted resources, a shutdown, a failed disk, a server that only reads. */
const SERVER_STATES = /^(08[^P]..|53...|57P0[1-5]|58...|25006)$/;
/** A failed write whose cause, such as a quota, has no SQLSTATE of its own. */
const DISK_MESSAGES = /^could not (extend|write|fsync|create) /;
/** `pg` gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|Client .* is not queryable|Cannot use a pool after)/;

/** The database could not be reached, or stopped. */
export class DatabaseDown extends Error {}

/** Whether the database failed for a reason that passes, and has nothing to do with what was asked of it. */
export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (error instanceof DatabaseDown || DRIVER_MESSAGES.test(error.message)) return true;
  if ('severity' in error && 'code' in error)
    return SERVER_STATES.test(String(error.code)) || DISK_MESSAGES.test(error.message);
  // A system error, such as ECONNRESET, counts only as the cause of a failed query.
  const { code = '' } = (error.cause ?? {}) as NodeJS.ErrnoException;
  return ('query' in error && /^E[A-Z_]+$/.test(code)) || isDatabaseOutage(error.cause);
}
