import { integer, timestamp } from 'drizzle-orm/pg-core';

/* oxlint-disable typescript/explicit-module-boundary-types -- Drizzle reads a column's kind from these inferred types. */

export const identity = () => integer().primaryKey().generatedByDefaultAsIdentity();

/** Has no default, because times come from the desk's clock and never from the database's. */
export const moment = () => timestamp({ withTimezone: true, precision: 3 });
