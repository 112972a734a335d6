import { expect, test } from 'vitest';
import { discordMessages } from '../../formats/discord.ts';
import { parseWebhook } from '../../server/messages/webhook.ts';
import { ENGLISH } from '../../words/languages.ts';
import { aBoard, ids } from '../builders.ts';
import { openSite, resultFields } from '../site.ts';
import { drafted, release } from './events.ts';
import { DESK, emptied, outbox, soon, withDiscord } from './stand-ins.ts';

test.each([
  ['@everyone <@123>', '@\u200beveryone \\<@\u200b123\\>'],
  ['**Bo** _x_ ||y|| `z`', '\\*\\*Bo\\*\\* \\_x\\_ \\|\\|y\\|\\| \\`z\\`'],
  ['[me](https://example.org) :smile:', '\\[me\\](https\\://example.org) \\:smile:'],
  ['# Ada', '\\# Ada'],
  ['1. Ada-Mae O’Neil', '1\\. Ada-Mae O’Neil'],
])('the name %s stays text', (name, posted) => {
  expect(discordMessages({ title: 'T', body: [[name]], gist: '' }, ENGLISH, false)).toEqual([
    `**T**\n\n${posted}`,
  ]);
});

test.each([
  ['https://discord.com/api/webhooks/12/abc-D_e', true],
  ['https://discord.com.example.org/api/webhooks/12/abc', false],
  ['http://discord.com/api/webhooks/12/abc', false],
  ['https://discord.com/channels/1/2', false],
  ['', false],
])('%s is a webhook: %s', (address, isOne) => {
  expect(parseWebhook(address).ok).toBe(isOne);
});

test('a long board call goes in parts, and after a 429 goes on from where it stopped', async () => {
  const boards = ids(1, 14).map((_, index) =>
    aBoard({ id: `b${index + 1}`, players: ids(index * 7 + 1, index * 7 + 7) }),
  );
  const players = ids(1, 98).map((id) => `Someone Invented ${id}!`);
  const site = await openSite(drafted({ players, rounds: [{ state: 'draft', boards }] }));
  const discord = Object.assign(await withDiscord(site), { takes: 1 });
  await site.run(release);
  site.time.ahead = 10_000;
  await soon(async () => (await outbox(site, 'waiting'))[0].reason).toBeTruthy();
  const { pausedUntil } = site.services.lanes.of({ slug: 'test-open', channel: 'discord' });
  expect(pausedUntil - site.services.now()).toBeGreaterThan(850_000);
  discord.takes = 9;
  site.time.ahead += 900_500;
  await emptied(site);
  const all = discord.posts.map(({ content }) => content).join('\n');
  expect(discord.posts.length).toBeGreaterThan(1);
  expect(players.map((name) => all.split(name).length - 1)).toEqual(Array(98).fill(1));
  for (const post of discord.posts)
    expect(post).toMatchObject({
      allowed_mentions: { parse: [] },
      url: expect.stringMatching(/\?wait=true$/),
    });
});

test.each([
  ['live', ['Board 1-1: result'], ['Board 1-2: result', 'Standings']],
  ['frozen', [], ['Board 1-1: result', 'Board 1-2: result', 'Standings']],
  ['hidden', [], []],
])('under %s secrecy, only what is public is posted', async (secrecy, first, last) => {
  const boards = [aBoard(), aBoard({ id: 'b2', name: '1-2', players: ids(8, 14) })];
  const site = await openSite(drafted({ players: 14, rounds: [{ boards }], rules: { secrecy } }));
  const discord = await withDiscord(site);
  const titlesAfter = async (board: string) => {
    await site.director.submit(
      `${DESK}/boards/${board}`,
      'result',
      resultFields(1907, [18, 16, 0, 0, 0, 0, 0]),
    );
    await emptied(site);
    return discord.posts.splice(0).map(({ content }) => /\*\*(.*) · /.exec(content)?.[1]);
  };
  await site.director.submit(`${DESK}/announce`, 'post', { text: 'For you alone', to: 'player p1' });
  expect([await titlesAfter('b1'), await titlesAfter('b2')]).toEqual([first, last]);
});
