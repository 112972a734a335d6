// A download as a volunteer has it: unzipped under an awkward path, on a laptop with no Node.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const UNIX_TOOLS = ['sh', 'dirname', 'chmod', 'cmp', 'mkdir', 'cp', 'mv'];
const PATIENCE_MS = 120_000;

export class Unzipped {
  scratch = mkdtempSync(join(tmpdir(), 'topboard-download-'));
  #runs = 0;

  constructor(zip) {
    this.isWindows = /-win-x64\.zip$/.test(zip);
    this.isWine = this.isWindows && process.platform !== 'win32';
    this.ending = this.isWindows ? '.cmd' : /-darwin-/.test(zip) ? '.command' : '.sh';
    const stick = join(this.scratch, "Zoë's clé (1)");
    mkdirSync(stick);
    if (process.platform === 'win32')
      execFileSync(join(process.env.SystemRoot, 'System32', 'tar.exe'), ['-xf', resolve(zip)], {
        cwd: stick,
      });
    else execFileSync('unzip', ['-q', resolve(zip)], { cwd: stick });
    const [only, ...others] = readdirSync(stick);
    if (others.length > 0) throw new Error('The zip holds more than one folder');
    this.folder = join(stick, only);
    this.env = this.#environment();
    if (this.isWine) this.#wine('wine', 'winecfg', '-v', 'win10');
  }

  /** The addresses that the browser was opened at, where a stand-in can take its place. */
  opened() {
    const file = join(this.scratch, 'opened');
    return existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
  }

  /** Its streams are files, since under Wine a pipe will not do. */
  start(file, args) {
    const log = join(this.scratch, `run-${++this.#runs}.log`);
    writeFileSync(`${log}.keys`, '\r\n');
    const output = openSync(log, 'a');
    const options = {
      cwd: this.scratch,
      env: this.env,
      stdio: [openSync(`${log}.keys`), output, output],
      timeout: PATIENCE_MS,
    };
    const child = this.isWine
      ? spawn('/usr/bin/wine', ['cmd', '/c', 'call', `Z:${file.replaceAll('/', '\\')}`, ...args], options)
      : this.isWindows
        ? spawn(`"${file}" ${args.join(' ')}`, { ...options, shell: true })
        : spawn(file, args, options);
    const said = () => readFileSync(log, 'utf8');
    return { said, ended: once(child, 'exit').then(([status]) => ({ status, said: said() })) };
  }

  /** Ends what is left of this trial's own Wine, which has a folder to itself. */
  close() {
    if (this.isWine) this.#wine('wineserver', '-k');
  }

  #wine(program, ...args) {
    spawnSync(`/usr/bin/${program}`, args, { env: this.env, stdio: 'ignore' });
  }

  #environment() {
    const home = join(this.scratch, 'home');
    const tools = join(this.scratch, 'tools');
    for (const folder of [home, tools]) mkdirSync(folder);
    if (process.platform === 'win32') {
      const system = join(process.env.SystemRoot, 'System32');
      return {
        ...process.env,
        APPDATA: home,
        PATH: `${system};${join(system, 'WindowsPowerShell', 'v1.0')}`,
      };
    }
    for (const tool of UNIX_TOOLS)
      symlinkSync(
        ['/bin', '/usr/bin'].map((folder) => join(folder, tool)).find(existsSync),
        join(tools, tool),
      );
    for (const opener of ['xdg-open', 'open'])
      writeFileSync(join(tools, opener), `#!/bin/sh\necho "$1" >> '${this.scratch}/opened'\n`, {
        mode: 0o755,
      });
    return {
      HOME: home,
      PATH: tools,
      LANG: 'C.UTF-8',
      // For a runtime that was built to share its libraries, as the official one was not.
      LD_LIBRARY_PATH: process.env.RUNTIME_LIBRARIES,
      ...(this.isWine && {
        WINEPREFIX: join(home, 'wine'),
        WINEDEBUG: '-all',
        WINEDLLOVERRIDES: 'mscoree,mshtml=',
      }),
    };
  }
}
