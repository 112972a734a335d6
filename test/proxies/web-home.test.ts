// The manual's web home, behind real Caddy with its own certificate authority, on loopback alone.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { aTournament } from '../builders.ts';
import { folderWith, scratchFolder, startProduct, topboard } from '../product.ts';
import { Phone } from './phone.ts';
import { freePort, fromManual, startProxy, substitute } from './proxy.ts';

const PAGE = 'running-a-home';
const PATIENCE = { timeout: 30_000 };

test('a laptop links to it by HTTPS, and a phone signs up there', async () => {
  const [folder, homeData, port] = [scratchFolder(), scratchFolder(), await freePort()];
  const origin = `https://localhost:${port}`;
  const [, flags] = /^ExecStart=\S+ serve --data \S+ (.*)$/m.exec(fromManual('ini', PAGE));
  const home = await startProduct(
    homeData,
    0,
    substitute(flags, ['https://diplomacy.example.org', origin]).split(' '),
  );
  const site = substitute(
    fromManual('caddyfile', PAGE),
    ['diplomacy.example.org {', `localhost:${port} {\n\ttls internal`],
    ['127.0.0.1:1901', `127.0.0.1:${home.port}`],
  );
  const confined = [
    'admin off',
    'auto_https disable_redirects',
    'skip_install_trust',
    'ocsp_stapling off',
    'default_bind 127.0.0.1',
  ];
  writeFileSync(join(folder, 'Caddyfile'), `{\n${confined.join('\n')}\n}\n${site}`);
  await startProxy(folder, ['caddy', 'run', '--config', join(folder, 'Caddyfile')]);
  const authority = join(folder, 'caddy/pki/authorities/local/root.crt');
  await expect.poll(() => existsSync(authority), PATIENCE).toBe(true);
  const phone = new Phone(origin, '127.0.0.2', readFileSync(authority), {});
  await vi.waitFor(() => phone.fetch('/go'), PATIENCE);

  const laptopData = folderWith(aTournament({ rules: { selfRegistration: true } }));
  const code = topboard(['pair', '--data', homeData]).stdout.trim();
  const link = () => topboard(['link', 'test-open', '--to', origin, '--code', code, '--data', laptopData]);
  expect(link().stderr).toContain('is not trusted');
  vi.stubEnv('NODE_EXTRA_CA_CERTS', authority);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(link().status).toBe(0);

  const laptop = await startProduct(laptopData);
  await expect
    .poll(async () => (await phone.fetch('/t/test-open')).text, PATIENCE)
    .not.toContain('laptop is away');
  expect((await phone.submit('/t/test-open/register', 'register', { name: 'Ada Mobile' })).text).toContain(
    'has been received',
  );
  await laptop.stop();
  expect(topboard(['export', 'test-open', '--data', laptopData]).stdout).toContain('Ada Mobile');
  await expect
    .poll(async () => (await phone.fetch('/t/test-open')).text, PATIENCE)
    .toContain('laptop is away');
});
