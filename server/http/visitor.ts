import type { Request } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';

/** What tells one visitor from another: their address, or their subnet where IPv6 gives them many. */
export function visitorOf(request: Request): string {
  return ipKeyGenerator(request.ip ?? '');
}
