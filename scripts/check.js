import { install, installAvatar } from './lib/prepare.js';
import { run } from './lib/run.js';

install();
run('prettier', '--check', '--cache', '--log-level', 'warn', '.');
run('oxlint', '--type-aware', '--deny-warnings');
run('tsc', '-p', 'tsconfig.source.json');

installAvatar();
run('oxlint', '--type-aware', '--deny-warnings', '--config', 'avatar/lint.json', 'avatar');
run('tsc', '-p', 'avatar');
