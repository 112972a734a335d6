// Tries the manual's proxy configurations through Debian's Caddy and nginx. It installs what they need.
import { requireFromDebian } from './debian.mjs';
import { getReady } from './ready.mjs';
import { runNode } from './run.mjs';

requireFromDebian({ caddy: '/usr/bin/caddy', 'nginx-light': '/usr/sbin/nginx', openssl: '/usr/bin/openssl' });
getReady();

const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'test/proxies/vitest.config.ts'];
process.exitCode = runNode([...vitest, ...process.argv.slice(2)]) ? 0 : 1;
