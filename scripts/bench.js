import { build } from './lib/prepare.js';
import { run } from './lib/run.js';

build();
run('tsx', 'bench/main.ts', ...process.argv.slice(2));
