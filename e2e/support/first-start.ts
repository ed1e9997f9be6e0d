import { createDeskProcess } from './demo.ts';

/** A demo's first start makes its database and its sample store, so it is done once for all tests. */
export default async function firstStart() {
  const demo = await createDeskProcess();
  await demo.start();
  await demo.stop();
  process.env.STARTED_DEMO = demo.dataDir;
  return () => demo.remove();
}
