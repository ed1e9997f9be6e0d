import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '#server/platform/package-root.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Runs the built command, with no settings but these. It can be stopped and started again on the same data. */
export async function createDeskProcess(settings: (url: string) => Record<string, string> = () => ({})) {
  const dataDir = await mkdtemp(join(tmpdir(), 'rezdesk-e2e-'));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  let stopProcess = async (_signal: NodeJS.Signals) => {};

  const desk = {
    url,
    dataDir,
    /** Resolves with what it printed once it is ready, and rejects with that if it exits first. */
    start() {
      const env = { PORT: String(port), DATA_DIR: dataDir, RATE_LIMITS: 'off', ...settings(url) };
      const child = spawn(process.execPath, [packagePath('dist/server/main.js')], { env, cwd: dataDir });
      const exited = once(child, 'exit');
      stopProcess = async (signal) => {
        child.kill(signal);
        await exited;
      };
      return new Promise<string>((resolve, reject) => {
        let output = '';
        const collect = (chunk: Buffer) => {
          if (/"level":[56]0/.test(chunk.toString())) console.error(chunk.toString());
          output += chunk.toString();
          if (output.includes('is ready at')) resolve(output);
        };
        child.stdout.on('data', collect);
        child.stderr.on('data', collect);
        void exited.then(() => reject(new Error(output)));
      });
    },
    stop: (signal: NodeJS.Signals = 'SIGTERM') => stopProcess(signal),
    async remove() {
      await desk.stop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
  return desk;
}

/** A demo of its own, on a copy of the data that `first-start.ts` left. */
export async function createDemoProcess() {
  const demo = await createDeskProcess();
  await cp(process.env.STARTED_DEMO!, demo.dataDir, { recursive: true });
  return demo;
}
