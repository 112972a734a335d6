// The internet between one laptop and the web home, on loopback. It can be cut, slowed, or made to hang.
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

export class Wire {
  origin = '';
  state: 'clear' | 'cut' | 'hanging' = 'clear';
  delayMs = 0;
  /** It is cut once so many more chunks have passed, either way. */
  chunksLeft = Number.POSITIVE_INFINITY;
  readonly #sockets = new Set<Socket>();

  static async to(origin: string) {
    const wire = new Wire();
    const server = createServer((near) => {
      if (wire.state === 'cut') return void near.destroy();
      const far = connect(Number(new URL(origin).port), '127.0.0.1');
      wire.#carry(near, far);
      wire.#carry(far, near);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    wire.origin = `http://127.0.0.1:${server.address().port}`;
    onTestFinished(() => {
      wire.cut();
      server.close();
    });
    return wire;
  }

  cut() {
    this.state = 'cut';
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    if (this.state === 'hanging') this.cut();
    Object.assign(this, { state: 'clear', delayMs: 0, chunksLeft: Number.POSITIVE_INFINITY });
  }

  #carry(from: Socket, to: Socket) {
    let passing = Promise.resolve();
    const next = (step: () => void) => {
      passing = passing.then(() => sleep(this.delayMs)).then(step);
    };
    this.#sockets.add(from);
    from.on('error', () => {});
    from.on('data', (chunk) =>
      next(() => {
        if (this.chunksLeft-- <= 0) this.cut();
        else if (this.state === 'clear') to.write(chunk);
      }),
    );
    from.on('close', () => {
      this.#sockets.delete(from);
      next(() => to.end());
    });
  }
}
