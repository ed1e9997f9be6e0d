import { ensureChromium } from './lib/chromium.js';
import { build } from './lib/prepare.js';
import { run } from './lib/run.js';

build();
ensureChromium();
run('vitest', 'run');
run('playwright', 'test');
