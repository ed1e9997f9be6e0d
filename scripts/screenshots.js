import { build } from './lib/prepare.js';
import { run } from './lib/run.js';

build();
run('playwright', 'test', '--config', 'e2e/screenshots');
