import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { setNonce } from 'get-nonce';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { hideComposingKeys } from '#web/lib/keyboard.ts';
import { queryClient } from '#web/lib/queries.ts';
import { router } from './router.ts';

// Dialogs lock scrolling with a style element, which the content security policy admits by this nonce.
setNonce(document.querySelector<HTMLMetaElement>('meta[property=csp-nonce]')?.nonce ?? '');

window.addEventListener('keydown', hideComposingKeys, { capture: true });

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </StrictMode>,
  );
}
