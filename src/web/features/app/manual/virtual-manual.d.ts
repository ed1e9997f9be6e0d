// The build makes this module from docs/merchant, in scripts/lib/manual.js.

declare module 'virtual:manual' {
  import type { Manual } from '#web/features/app/manual/types.ts';

  const manual: Manual;
  export default manual;
}
