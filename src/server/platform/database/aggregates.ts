import { sql, type SQL } from 'drizzle-orm';

export const countWhere = (condition: SQL | undefined): SQL<number> =>
  sql<number>`count(*) filter (where ${condition})`;
