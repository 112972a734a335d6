// A real SMTP server and a stand-in for Discord, both on loopback, which can be made to misbehave.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished } from 'vitest';
import type { Site } from '../site.ts';

export const PASSWORD = 'invented-smtp-password';
export const WEBHOOK_TOKEN = 'invented-webhook-token';

type Mood = 'well' | 'refuses' | 'limits' | 'hangs' | 'drops';

const answer = (responseCode: number, message: string) => Object.assign(new Error(message), { responseCode });

export async function openSmtp() {
  const smtp = {
    mood: 'well' as Mood,
    port: 0,
    tries: 0,
    mails: [] as { to: string; subject: string; text: string; headers }[],
  };
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ password }, _session, done) {
      smtp.tries++;
      if (smtp.mood === 'refuses') return done(answer(535, '5.7.139 Authentication unsuccessful'));
      done(password === PASSWORD ? null : answer(535, `5.7.8 Wrong password ${password}`), {
        user: 'director',
      });
    },
    onMailFrom(_from, _session, done) {
      if (smtp.mood === 'drops') for (const connection of server.connections) connection._socket.destroy();
      else if (smtp.mood !== 'hangs')
        done(smtp.mood === 'limits' ? answer(450, '4.7.1 Hourly limit reached') : null);
    },
    onRcptTo({ address }, _session, done) {
      if (address.startsWith('full')) return done(answer(452, '4.2.2 Mailbox full'));
      done(address.startsWith('nobody') ? answer(550, '5.1.1 No such user') : null);
    },
    async onData(stream, { envelope }, done) {
      const { subject, text, headers } = await simpleParser(stream);
      smtp.mails.push({ to: envelope.rcptTo.map(({ address }) => address).join(), subject, text, headers });
      done();
    },
  });
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return Object.assign(smtp, {
    port: server.server.address().port,
    to: (address: string) => smtp.mails.filter(({ to }) => to === address),
  });
}

export async function openDiscord() {
  const discord = {
    mood: 'well' as Mood,
    tries: 0,
    takes: Number.POSITIVE_INFINITY,
    posts: [] as { content: string; allowed_mentions; url }[],
  };
  const server = createServer(async (request, response) => {
    const post = JSON.parse(await text(request));
    discord.tries++;
    const reply = (status: number, body: object) => response.writeHead(status).end(JSON.stringify(body));
    if (discord.mood === 'hangs') return;
    if (discord.mood === 'drops') return request.socket.destroy();
    if (discord.mood === 'refuses') return reply(404, { message: 'Unknown Webhook' });
    if (discord.mood === 'limits' || discord.posts.length >= discord.takes)
      return reply(429, { retry_after: 900.5 });
    if (post.content.length > 2000) return reply(400, {});
    discord.posts.push({ ...post, url: request.url });
    reply(200, { id: '1' });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(discord, {
    address: `http://127.0.0.1:${server.address().port}/api/webhooks/1/${WEBHOOK_TOKEN}`,
  });
}

export const DESK = '/director/t/test-open';

export async function withMail(site: Site, account = {}) {
  const smtp = await openSmtp();
  const typed = {
    host: '127.0.0.1',
    port: smtp.port,
    user: 'director@example.org',
    password: PASSWORD,
    perMinute: 600,
  };
  const { text } = await site.director.submit(`${DESK}/messages`, 'account', { ...typed, ...account });
  expect(text).toContain('Saved the mail account');
  return smtp;
}

export async function withDiscord(site: Site, occasions = ['call', 'announcement', 'result', 'standings']) {
  const discord = await openDiscord();
  await site.director.submit(`${DESK}/messages`, 'discord', { webhook: discord.address, occasions });
  return discord;
}

export const outbox = (site: Site, state) => site.store.outbox.list('test-open', state);
export const soon = (look: () => unknown) => expect.poll(look, { timeout: 30_000, interval: 30 });

/** Lets the moment for an undo pass, and waits until nothing is left to send. */
export function emptied(site: Site) {
  site.time.ahead += 10_000;
  return soon(() => outbox(site, 'waiting')).toEqual([]);
}

export const linkIn = ({ text }) => /\/p\/[\w-]{22}/.exec(text)?.[0] ?? '';
