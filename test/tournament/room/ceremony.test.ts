import { expect, test } from 'vitest';
import { announcementsOf, programmeOf } from '../../../tournament/room/announcements.ts';
import { ceremonySteps, finishCeremony } from '../../../tournament/room/ceremony.ts';
import { reveal, revealBack, stepsVersion } from '../../../tournament/room/reveal.ts';
import { aBoard, accepted, apply, aTournament, counts, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';

// Player 7 is champion, and Player 1 is last.
const ENDED = aBoard({ centres: { 1907: counts(1, 2, 3, 4, 5, 6, 13) }, ending: { type: 'time' } });
const HIDDEN = aTournament({ rounds: [{ boards: [ENDED] }], rules: { secrecy: 'hidden' } });
const STEPS = programmeOf(HIDDEN).coming;

const next = (count) => (event) =>
  reveal(event, { steps: stepsVersion(programmeOf(event).coming.slice(0, count)) });
const places = (event) =>
  announcementsOf(event)
    .filter(({ title }) => !english(title).startsWith('Best'))
    .flatMap(({ names }) => names);

test('the ceremony runs from last to first, with the awards before the top three', () => {
  const rows = [1, null, 2, 3, 3, 5, 6, 6].map((rank) => ({ rank }));
  const awards = [
    { name: 'Best stab', winners: [{ name: 'Ada' }], detail: '' },
    { name: 'Unwon', winners: [], detail: '' },
  ];
  const steps = ceremonySteps(rows, awards).map(
    (step) => step.award?.name ?? `${step.rank}×${step.rows.length}`,
  );
  expect(steps).toEqual(['6×2', '5×1', 'Best stab', '3×2', '2×1', '1×1']);
});

test('a double tap reveals or hides one step, and finishing makes everything public', () => {
  const first = (event) => reveal(event, { steps: stepsVersion(STEPS.slice(0, 1)) });
  const back = (event) => revealBack(event, { step: stepsVersion(STEPS.slice(2, 3)) });
  expect(places(apply(HIDDEN, first, first))).toEqual(['Player 1']);
  expect(places(apply(HIDDEN, next(3), back, back))).toEqual(['Player 1', 'Player 2']);
  expect(apply(HIDDEN, finishCeremony).rules).toMatchObject({ secrecy: 'live', handicapsRevealed: true });
});

test('a ceremony can jump ahead, and a stale page reveals nothing', () => {
  expect(accepted(next(3)(HIDDEN)).summary).toBe('Revealed steps 1 to 3 of the awards ceremony');
  const stale = { steps: stepsVersion(STEPS.slice(0, 5)) };
  expect(refusalOf(reveal(apply(HIDDEN, next(3)), stale))).toBe('stale at version');
});

test.each(['p1', 'p4', 'p6'])('unranking %s before the last step does not reveal the champion', (id) => {
  const nearly = apply(HIDDEN, next(STEPS.length - 1));
  const players = nearly.players.map((player) => ({ ...player, unranked: player.id === id }));
  expect(places(nearly)).toHaveLength(6);
  expect(places({ ...nearly, players })).not.toContain('Player 7');
});

test('an award that gains a winner waits its turn, and hides nothing that was shown', () => {
  const nearly = apply(HIDDEN, next(STEPS.length - 1));
  const won = {
    ...nearly,
    awards: [{ id: 'a1', name: 'Best stab', power: null, voting: false, winners: ['p3'] }],
  };
  expect(announcementsOf(won)).toEqual(announcementsOf(nearly));
  expect(programmeOf(won).coming.map(({ title }) => english(title))).toEqual(['Best stab', 'Champion']);
});

test('it starts before the final is played only when the director says so', () => {
  const unplayed = aTournament({ rounds: [{ boards: [ENDED] }, {}] });
  const steps = stepsVersion(programmeOf(unplayed).coming.slice(0, 1));
  expect(refusalOf(reveal(unplayed, { steps }))).toBe('unplayed at early');
  expect(places(accepted(reveal(unplayed, { steps, isEarly: true })).tournament)).toEqual(['Player 1']);
});
