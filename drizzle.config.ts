import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'postgresql',
  schema: ['./src/server/platform/database/schema.ts', './src/server/features/*/schema.ts'],
  out: './migrations',
});
