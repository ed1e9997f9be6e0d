import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, compile } from './lib/prepare.js';
import { root } from './lib/run.js';

// npm runs this before it packs the project, and after it installs in a clone or from a git URL.
if (existsSync(join(root, 'node_modules/vite'))) compile();
else if (!process.env.npm_config_omit?.includes('dev')) build();
