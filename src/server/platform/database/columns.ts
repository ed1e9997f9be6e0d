import { integer, jsonb, timestamp } from 'drizzle-orm/pg-core';
import type { Versions } from '#contracts/platform/versions.ts';

/* oxlint-disable typescript/explicit-module-boundary-types -- Drizzle reads a column's kind from these inferred types. */

export const identity = () => integer().primaryKey().generatedByDefaultAsIdentity();

/** Has no default, because times come from the desk's clock and never from the database's. */
export const moment = () => timestamp({ withTimezone: true, precision: 3 });

/** A record's texts in other languages. They go wherever it goes, and reading them takes no query. */
export const versionsColumn = () => jsonb().$type<Versions>().notNull().default({});
