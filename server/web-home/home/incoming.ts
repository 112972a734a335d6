import { IncomingMessage } from 'node:http';
import { DOOR } from '../protocol.ts';

/**
 * Node would hand the door every request that offers an upgrade. Some programs, such as Java's, offer HTTP/2 with
 * each ordinary one.
 */
export class Incoming extends IncomingMessage {
  get upgrade(): boolean {
    return this.url === DOOR && this.headers.upgrade !== undefined;
  }

  set upgrade(_offered: boolean) {}
}
