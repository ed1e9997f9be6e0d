import { DrizzleQueryError } from 'drizzle-orm';
import { destination, pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';

/** Lines that could not be written are kept up to this size, and later ones are dropped. */
const BACKLOG_BYTES = 1024 * 1024;

/**
 * Only the fields that say what went wrong, and where. The others hold secrets and people's words: a failed query
 * carries its values, a constraint its row, and an HTTP error its request.
 */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const stack = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length).trim();
  if (error instanceof DrizzleQueryError) return { ...describeError(error.cause), query: error.query, stack };
  return {
    type: error.constructor.name,
    message: error.message,
    code: (error as NodeJS.ErrnoException).code,
    stack,
    cause: error.cause === undefined ? undefined : describeError(error.cause),
    errors: error instanceof AggregateError ? error.errors.map(describeError) : undefined,
  };
}

/** An error in one line, without a failed query's values. */
export function reasonOf(error: unknown): string {
  if (error instanceof DrizzleQueryError) return reasonOf(error.cause);
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || code || 'unknown error').replace(/\.$/, '');
}

/** A log on a full disk must not end the process. */
function standardOutput(): DestinationStream {
  return destination({ dest: 1, sync: true, maxLength: BACKLOG_BYTES }).on('error', () => {});
}

export function createLog(level: string, output: DestinationStream = standardOutput()): Logger {
  return pino({ level, timestamp: stdTimeFunctions.isoTime, serializers: { err: describeError } }, output);
}
