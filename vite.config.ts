import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        build: { outDir: 'dist/server', target: 'node20', sourcemap: true },
        // Node is slow to load their hundreds of small modules, and the desk should start quickly.
        ssr: { noExternal: ['drizzle-orm', 'zod', 'jose', 'fastify-type-provider-zod'] },
      }
    : {
        root: 'src/web',
        plugins: [react(), tailwindcss()],
        // The server swaps this for a fresh nonce in every page it serves.
        html: { cspNonce: '__CSP_NONCE__' },
        // Older Second Life viewers embed Chromium 118.
        build: { outDir: '../../dist/web', emptyOutDir: true, target: 'chrome118', assetsInlineLimit: 0 },
      },
);
