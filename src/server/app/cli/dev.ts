import { loadConfig } from '#server/platform/config.ts';
import { serve } from './serve.ts';

// Vite listens at the demo's address, and passes API calls on to the next port.
const config = loadConfig({ ...process.env, PUBLIC_URL: undefined, HOST: undefined });
await serve({ ...config, port: config.port + 1 });
