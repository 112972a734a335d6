import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 128 random bits, safe in an address. */
export function newToken(): string {
  return randomBytes(16).toString('base64url');
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** Takes as long whether the first character is wrong or the last. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(expected)));
}
