import { existsSync, readFileSync } from 'node:fs';
import { run, stop } from './run.mjs';

export function isRootOnDebian() {
  return (
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}

export function installFromDebian(packages) {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  return run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}

/** Takes each package's name, with a program that it brings. Installs those that are missing, or says how to. */
export function requireFromDebian(programs) {
  const missing = Object.keys(programs).filter((name) => !existsSync(programs[name]));
  if (missing.length > 0 && !(isRootOnDebian() && installFromDebian(missing)))
    stop(`These tests need Debian’s packages. Install them with: sudo apt-get install ${missing.join(' ')}`);
}
