// The built product behind a real proxy, both set up as the manual says, on loopback alone.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { aTournament } from '../builders.ts';
import { folderWith, scratchFolder, startProduct } from '../product.ts';
import { Phone } from './phone.ts';

export const PASSPHRASE = 'seven great powers';

const NAME = 'diplomacy.example.org';

export function fromManual(language: string, page = 'proxies') {
  const manual = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8');
  const block = new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(manual)?.[1];
  if (!block) throw new Error(`The manual has no ${language} block`);
  return block;
}

/** Fails if the manual has changed, so that no proxy ever starts on a real port or asks for a certificate. */
export function substitute(text: string, ...changes: [string | RegExp, string][]) {
  return changes.reduce((changed, [written, ours]) => {
    expect(changed).toMatch(written);
    return changed.replace(written, ours);
  }, text);
}

interface Setting {
  readonly folder: string;
  readonly port: number;
  readonly upstream: string;
}

/** Writes a proxy's configuration into the folder, and gives the command that runs it. */
type Proxy = (setting: Setting) => [program: string, ...string[]];

export const caddy: Proxy = ({ folder, port, upstream }) => {
  const site = substitute(
    fromManual('caddyfile'),
    [`${NAME} {`, `${NAME}:${port} {\n\ttls ${folder}/fullchain.pem ${folder}/privkey.pem`],
    ['127.0.0.1:1901', upstream],
  );
  const confined = ['admin off', 'auto_https off', 'ocsp_stapling off', 'default_bind 127.0.0.1'];
  writeFileSync(join(folder, 'Caddyfile'), `{\n${confined.join('\n')}\n}\n${site}`);
  return ['caddy', 'run', '--config', join(folder, 'Caddyfile')];
};

function nginxWith(...changes: [RegExp, string][]): Proxy {
  return ({ folder, port, upstream }) => {
    const server = substitute(
      fromManual('nginx'),
      ['listen 443', `listen 127.0.0.1:${port}`],
      [/\/etc\/letsencrypt\/live\/[^/]+/g, folder],
      ['127.0.0.1:1901', upstream],
      ...changes,
    );
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
      .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
      .join('\n');
    writeFileSync(
      join(folder, 'nginx.conf'),
      `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${temporary} ${server} }`,
    );
    return ['/usr/sbin/nginx', '-e', 'stderr', '-c', join(folder, 'nginx.conf')];
  };
}

export const nginx = nginxWith();
/** With `proxy_pass` alone, as people first write it. */
export const plainNginx = nginxWith([/^ *(proxy_(?!pass)|client_max_body_size).*$/gm, '']);
/** HTTP/1.1 and no header, which leaves no sign of a proxy. */
export const tracelessNginx = nginxWith([/^ *proxy_set_header.*$/gm, '']);

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function makeCertificate(folder: string) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=${NAME}`;
  const files = `-addext subjectAltName=DNS:${NAME} -keyout privkey.pem -out fullchain.pem`;
  execFileSync('openssl', `${request} ${files}`.split(' '), { cwd: folder, stdio: 'pipe' });
  return readFileSync(join(folder, 'fullchain.pem'));
}

export async function startProxy(folder: string, [program, ...args]: ReturnType<Proxy>) {
  const env = { PATH: process.env.PATH, HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const child = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const running = { log: '' };
  child.stderr.on('data', (chunk) => {
    running.log += chunk;
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  return running;
}

export async function openBehind(proxy: Proxy, { isNamed = true } = {}) {
  const folder = scratchFolder();
  const certificate = makeCertificate(folder);
  const port = await freePort();
  const origin = `https://${NAME}:${port}`;
  const command = substitute(fromManual('sh'), ['npm start -- ', ''], [`https://${NAME}`, origin]);
  const flags = (isNamed ? command : substitute(command, [/--trust-proxy \S+/, ''])).trim().split(' ');
  const product = await startProduct(folderWith(aTournament()), 0, flags);

  const running = await startProxy(folder, proxy({ folder, port, upstream: `127.0.0.1:${product.port}` }));

  /** From 127.0.0.`last`, through the proxy. */
  const phone = (last: number, headers = {}) => new Phone(origin, `127.0.0.${last}`, certificate, headers);
  /** From 127.0.0.`last`, straight to Topboard. From 127.0.0.1, that is the laptop's own browser. */
  const direct = (last: number, headers = {}) =>
    new Phone(`http://127.0.0.1:${product.port}`, `127.0.0.${last}`, undefined, headers);
  await vi
    .waitFor(() => phone(2).fetch('/go'), { timeout: 30_000 })
    .catch((cause) => Promise.reject(new Error(`The proxy did not start: ${running.log}`, { cause })));
  const laptop = direct(1);
  await laptop.submit(product.setupPath, 'set-passphrase', { passphrase: PASSPHRASE, again: PASSPHRASE });
  return { phone, direct, laptop, printed: product.printed };
}
