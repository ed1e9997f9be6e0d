import { build } from './lib/prepare.js';

// npm passes a stop signal only to the shell between it and this process, so the end of that shell is one too.
if (process.env.npm_lifecycle_event === 'start') {
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && process.kill(process.pid, 'SIGTERM'), 200).unref();
}

build();
// The desk runs in this process, so that it receives the signals that stop it.
await import(new URL('../dist/server/main.js', import.meta.url).href);
