import { spawn } from 'node:child_process';
import { build } from './lib/prepare.js';
import { inProject } from './lib/run.js';

// The thread that cleans long rich text runs from the build.
build();
const { createServer } = await import('vite');

// Vite takes the demo's port and passes API calls to the server, one port up.
const port = Number(process.env.PORT ?? 3000);
const target = `http://127.0.0.1:${port + 1}`;
const proxy = { '/api': target, '/healthz': target, '/ws': { target, ws: true } };
const vite = await createServer({ server: { host: '127.0.0.1', port, strictPort: true, proxy } });
await vite.listen();

const server = spawn('tsx', ['watch', '--clear-screen=false', 'src/server/app/cli/dev.ts'], inProject);
process.on('SIGTERM', () => server.kill());
server.on('exit', (status) => process.exit(status ?? 0));
