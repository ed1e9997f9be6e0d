import { build } from './lib/prepare.js';

build();
