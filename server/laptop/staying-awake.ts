// Keeps the laptop from sleeping, by the system's own means.

import { type ChildProcess, spawn } from 'node:child_process';

/** It holds the laptop awake, repeats a line to show that it does, and ends when its input does: with us at the latest. */
export type Inhibitor = readonly [program: string, ...args: string[]];

/** The flags are ES_CONTINUOUS, ES_SYSTEM_REQUIRED and ES_DISPLAY_REQUIRED: the projector is a display too. */
const ON_WINDOWS = `
  $call = '[DllImport("kernel32.dll")] public static extern uint SetThreadExecutionState(uint flags);'
  $power = Add-Type -MemberDefinition $call -Name Power -Namespace Topboard -PassThru
  if ($power::SetThreadExecutionState([uint32]2147483651)) {
    [Console]::Out.WriteLine('awake')
    [void][Console]::In.ReadToEnd()
  }`;

export const INHIBITORS: Partial<Record<NodeJS.Platform, Inhibitor>> = {
  darwin: ['caffeinate', '-d', '-i', 'cat'],
  linux: ['systemd-inhibit', '--what=sleep:idle', '--who=Topboard', '--why=A round is in play', 'cat'],
  win32: [
    'powershell.exe',
    '-NoProfile',
    '-NonInteractive',
    '-InputFormat',
    'None',
    '-EncodedCommand',
    Buffer.from(ON_WINDOWS, 'utf16le').toString('base64'),
  ],
};

const ANSWER_MS = 10_000;

export type Wakefulness = 'not-needed' | 'asking' | 'held' | 'failed';

export class StayingAwake {
  state: Wakefulness = 'not-needed';
  readonly #inhibitor: Inhibitor | undefined;
  #holder: ChildProcess | null = null;
  #answer: Promise<void> = Promise.resolve();

  constructor(inhibitor: Inhibitor | undefined) {
    this.#inhibitor = inhibitor;
  }

  /** Ends once the system has agreed or refused. After a failure, it asks again. */
  hold(): Promise<void> {
    if (this.#holder) return this.#answer;
    if (!this.#inhibitor) return Promise.resolve();
    const [program, ...args] = this.#inhibitor;
    const holder = spawn(program, args, { stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true });
    this.#holder = holder;
    if (this.state !== 'failed') this.state = 'asking';
    this.#answer = new Promise((resolve) => {
      const patience = setTimeout(() => holder.kill(), ANSWER_MS);
      const settle = (state: Wakefulness): void => {
        clearTimeout(patience);
        resolve();
        if (this.#holder !== holder) return;
        this.state = state;
        if (state === 'failed') this.#holder = null;
      };
      holder.stdout.on('data', (said) => String(said).includes('awake') && settle('held'));
      holder.on('error', () => settle('failed')).on('exit', () => settle('failed'));
      holder.stdin.on('error', () => {}).write('awake\n');
    });
    return this.#answer;
  }

  release(): void {
    this.#holder?.stdin?.end();
    this.#holder = null;
    this.state = 'not-needed';
  }

  /** Whether it can be arranged, leaving things as they are. */
  async isPossible(): Promise<boolean> {
    const trial = new StayingAwake(this.#inhibitor);
    await trial.hold();
    const isHeld = trial.state === 'held';
    trial.release();
    return isHeld;
  }
}
