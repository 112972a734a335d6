import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program in the project's folder with its output showing, and says whether it succeeded. */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options }).status === 0;
}

export function runNode(args, options) {
  return run(process.execPath, args, options);
}

/** On Windows `npm` is a batch file, which only a shell can start; npm tells its scripts where its code is. */
export function runNpm(args) {
  const npm = process.env.npm_execpath;
  return npm?.endsWith('npm-cli.js')
    ? runNode([npm, ...args])
    : run('npm', args, { shell: process.platform === 'win32' });
}

export function stop(message) {
  console.error(message);
  process.exit(1);
}
