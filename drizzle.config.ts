import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'postgresql',
  schema: ['./src/server/*/*/schema.ts', './src/sandbox/demo/schema.ts'],
  out: './migrations',
});
