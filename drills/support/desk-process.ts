import assert from 'node:assert/strict';
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { packagePath } from '#server/platform/package-root.ts';
import { freePort, type Stage } from './stage.ts';

export interface LogLine {
  level: number;
  msg: string;
  reqId?: string;
  job?: string;
  began?: number;
  ended?: number;
  err?: unknown;
}

export interface Outcome {
  status: number;
  output: string;
}

const BUILT = [process.execPath, '--max-old-space-size=512', packagePath('dist/server/main.js')];

/** The built command as a process of its own, with no settings but these. */
export class DeskProcess {
  /** Its warnings, errors and finished jobs. */
  readonly log: LogLine[] = [];
  private child: ChildProcess | undefined;
  private exited: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly url: string,
    readonly env: Record<string, string> & { DATA_DIR: string },
    private readonly program: string[],
  ) {}

  static async create(
    stage: Stage,
    settings: Record<string, string> = {},
    program = BUILT,
  ): Promise<DeskProcess> {
    const PORT = settings.PORT ?? String(await freePort());
    const url = `http://127.0.0.1:${PORT}`;
    const defaults = {
      PORT,
      PUBLIC_URL: url,
      DATA_DIR: await stage.folder(),
      RATE_LIMITS: 'off',
      LOG_LEVEL: 'warn',
    };
    const desk = new DeskProcess(url, { ...defaults, NIGHTLY_BACKUPS: 'off', ...settings }, program);
    stage.defer(() => desk.stop('SIGKILL'));
    return desk;
  }

  get pid(): number {
    const { pid, exitCode, signalCode } = this.child ?? {};
    assert(pid && exitCode === null && signalCode === null, 'The desk is not running');
    return pid;
  }

  start(): Promise<void> {
    const [command = '', ...words] = this.program;
    const child = spawn(command, words, { env: this.env, cwd: this.env.DATA_DIR });
    this.child = child;
    this.exited = once(child, 'exit');
    child.stderr.pipe(process.stderr);
    return new Promise((resolve, reject) => {
      createInterface({ input: child.stdout }).on('line', (text) => {
        if (text.includes('is ready at')) resolve();
        if (/^\{"level":[^3].*\}$/.test(text)) this.log.push(JSON.parse(text) as LogLine);
      });
      this.exited.then(() => reject(new Error('The desk ended before it was ready')), reject);
    });
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.child?.kill(signal);
    await this.exited;
  }

  /** Runs a command with this desk's settings. */
  command(...words: string[]): Promise<Outcome> {
    const [command = '', ...first] = this.program;
    return new Promise((resolve) => {
      execFile(
        command,
        [...first, ...words],
        { env: this.env, cwd: this.env.DATA_DIR },
        (error, out, errors) => resolve({ status: error ? Number(error.code) : 0, output: errors + out }),
      );
    });
  }

  /** Like `command`, for one that must succeed. Returns its last line. */
  async run(...words: string[]): Promise<string> {
    const { status, output } = await this.command(...words);
    assert.equal(status, 0, output);
    return output.trim().split('\n').at(-1) ?? '';
  }

  /** Resident memory: at its peak, or now. */
  memoryMb(figure: 'VmHWM' | 'VmRSS'): number {
    const status = readFileSync(`/proc/${this.pid}/status`, 'utf8');
    return Math.round(Number(new RegExp(`${figure}:\\s*(\\d+)`).exec(status)?.[1]) / 1024);
  }
}
