import { build } from './lib/prepare.js';

build();
// The desk runs in this process, so that it receives the signals that stop it.
await import(new URL('../dist/server/main.js', import.meta.url).href);
