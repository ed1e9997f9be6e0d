// The build makes these modules from the catalogues, in scripts/lib/vite-messages.js.

declare module 'virtual:messages/staff' {
  export type Catalogue = Record<string, string | ((values: object) => string) | undefined>;
  const messages: Catalogue;
  export default messages;
}

declare module 'virtual:messages' {
  import type { Catalogue } from 'virtual:messages/staff';
  import type { Locale } from '#contracts/platform/languages.ts';

  export const LOADERS: Record<Locale, () => Promise<{ default: Catalogue }>>;
}
