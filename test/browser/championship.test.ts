import { expect, test } from 'vitest';
import { follow, openRoom, press, scrollsSideways, sees, typeResult } from './room.ts';

const NAMES = Array.from(
  { length: 28 },
  (_, index) => `Invented ${'ABCD'[index % 4].repeat(3)} ${'KLMNOPQ'[index % 7].repeat(3)}`,
);
const COUNTS = ['0 12 5 1 3 4 9', '4 6 7 1 2 11 3', '8 0 14 5 2 4 1', '2 3 1 15 7 6 0'];
const SITE = '/t/invented-worlds';

test('the 2025 preset takes 28 players through the cut to the ceremony', async () => {
  const room = await openRoom();
  const { director } = room;
  const [phone, projector] = [await room.phone(), await room.projector()];
  await director.getByLabel('Name', { exact: true }).fill('Invented Worlds');
  await director.getByText('Or the rules of a real event').click();
  await director.getByLabel('World championship, as at 2025').check();
  await press(director, 'Create the tournament');
  await director.getByLabel('Names, one on each line').fill(NAMES.join('\n'));
  await press(director, 'Register them');

  async function play(round: number, way: RegExp, meanwhile = async () => {}) {
    await press(director, 'Everyone is here');
    await press(director, way);
    await press(director, 'Release the boards');
    await meanwhile();
    for (const [board, counts] of COUNTS.entries()) {
      await follow(director, /^Enter result/);
      await typeResult(director, `${1906 + round + board} ${counts}t`);
    }
    await follow(director, 'Today');
  }

  await follow(director, 'Today');
  for (const round of [1, 2, 3]) {
    await follow(director, `Roll call for round ${round}`);
    await play(round, /^4 full boards/, async () => {
      if (round < 3) return;
      await phone.goto(SITE);
      await follow(phone, 'The race');
      await sees(phone, /The first 21 after round 3 qualify[\s\S]*Still racing/);
    });
  }
  await sees(phone, /Through 21[\s\S]*Out 7/);
  expect(await scrollsSideways(phone)).toBe(false);
  const order = await phone
    .locator('tr[data-player]')
    .evaluateAll((rows) => rows.map((row) => row.dataset.player));

  await follow(director, 'Confirm the cut');
  await press(director, /^Declines/);
  await press(director, 'Confirm the cut');
  await follow(director, 'Roll call for round 4');
  await play(4, /^3 boards for the cut. The others make 1 full board/);

  // The totals again, by the event's own words, from nothing but the centres.
  const read = async (path: string) =>
    director.evaluate(async (address) => (await fetch(address)).json(), path);
  const file = await read(`/director${SITE}/files/tournament`);
  const leaders = order.slice(1, 22);
  const scoreIn = ({ boards }, player) => {
    const { seats, centres } = boards.find((board) => Object.values(board.seats).includes(player));
    const [counts] = Object.values(centres);
    const squares = Object.values(counts).reduce((sum, count) => sum + count ** 2, 0);
    return (100 * counts[Object.keys(seats).find((power) => seats[power] === player)] ** 2) / squares;
  };
  const { standings } = await read('/api/v1/tournaments/invented-worlds/standings');
  for (const { player, score } of standings) {
    const [best, second] = file.rounds
      .slice(0, 3)
      .map((round) => scoreIn(round, player))
      .sort((a, b) => b - a);
    expect(score).toBeCloseTo(
      best + second + scoreIn(file.rounds[3], player) * (leaders.includes(player) ? 1.5 : 1),
      6,
    );
  }
  const inCut = ({ seats }) => Object.values(seats).filter((player) => leaders.includes(player)).length;
  expect([standings.length, file.rounds[3].boards.map(inCut)]).toEqual([28, [7, 7, 7, 0]]);

  await director.goto(`/director${SITE}/ceremony`);
  await press(director, 'Show it there');
  await projector.goto(`${SITE}/screens/main`);
  await director.getByLabel(/up to/i).selectOption({ label: 'Champion' });
  await press(director, 'Jump ahead');
  await sees(projector, new RegExp(`Champion\\s+${standings[0].name}`, 'i'), '.reveal');
});
