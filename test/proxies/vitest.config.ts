// These tests need Linux, Caddy, nginx and OpenSSL, so `npm test` leaves them out.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/proxies/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
