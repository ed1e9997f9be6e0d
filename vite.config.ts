import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compileManual } from './scripts/lib/manual.js';
import { chunkGroups } from './scripts/lib/vite-chunks.js';
import { compileMessages } from './scripts/lib/vite-messages.js';
import { evaluateAtBuild, listPreloads, precompress } from './scripts/lib/vite-plugins.js';

const SCREENS = {
  list: ['StaffShell', 'BrandFrame', 'TicketListPage'],
  dashboard: ['BrandDashboardPage'],
  portal: ['CustomerShell', 'PortalPage'],
  front: ['PublicShell', 'LandingPage'],
  login: ['LoginPage'],
  customer: ['CustomerSignInPage', 'CustomerTicketPage', 'HistoryPage'],
  link: ['ShortLinkPage'],
};

/** Where people arrive from a kiosk, an IM or a bookmark. */
const FIRST_VIEWS: [RegExp, ...string[]][] = [
  [/^\/$/, 'PublicShell', 'LandingPage'],
  [/^\/login$/, 'PublicShell', 'LoginPage'],
  [/^\/customer-short$/, 'ShortLinkPage', 'CustomerShell', 'PortalPage'],
  [/^\/s\//, 'StoreAddressPage', 'CustomerShell', 'PortalPage'],
  [/^\/brands\/\d+$/, 'CustomerShell', 'PortalPage'],
  [/^\/brands\/\d+\/customer-tickets\/\d+$/, 'CustomerShell', 'CustomerTicketPage'],
  [/^\/dashboard\/brands\/\d+\/tickets$/, 'StaffShell', 'BrandFrame', 'TicketListPage'],
  [/^\/dashboard\/brands\/\d+\/tickets\/\d+$/, 'StaffShell', 'BrandFrame', 'TicketListPage', 'TicketPage'],
  [/^\/dashboard\/brands\/\d+$/, 'StaffShell', 'BrandFrame', 'BrandDashboardPage'],
  [/^\/dashboard/, 'StaffShell', 'BrandFrame'],
];

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        build: {
          outDir: 'dist/server',
          target: 'node20',
          sourcemap: true,
          rolldownOptions: {
            input: ['src/server/app/cli/main.ts', 'src/server/content/rich-text/reading-thread.ts'],
          },
        },
        // Node is slow to load their hundreds of small modules, and the desk should start quickly.
        ssr: { noExternal: ['drizzle-orm', 'zod', 'jose', 'fastify-type-provider-zod', 'tinyld'] },
      }
    : {
        root: 'src/web',
        plugins: [
          evaluateAtBuild('/contracts/route-table.ts'),
          compileMessages(),
          compileManual(),
          react(),
          tailwindcss(),
          listPreloads(FIRST_VIEWS),
          precompress(),
        ],
        // The server swaps this for a fresh nonce in every page it serves.
        html: { cspNonce: '__CSP_NONCE__' },
        // Older Second Life viewers embed Chromium 118.
        build: {
          outDir: '../../dist/web',
          emptyOutDir: true,
          target: 'chrome118',
          assetsInlineLimit: 0,
          modulePreload: { polyfill: false },
          rolldownOptions: {
            output: {
              // The entry script names every chunk, so readable names would cost each first view over a kilobyte.
              chunkFileNames: 'assets/[hash].js',
              codeSplitting: { groups: chunkGroups(SCREENS) },
            },
          },
        },
      },
);
