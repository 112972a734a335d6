import { expect, test } from 'vitest';
import { buildDemo } from '../../../tournament/demo/demo.ts';
import { allBoards } from '../../../tournament/lookup.ts';
import { nextStep } from '../../../tournament/next-step.ts';
import { likelyDuplicates } from '../../../tournament/roster/duplicates.ts';
import { attending } from '../../../tournament/round.ts';
import { checkTournament } from '../../../tournament/validity.ts';

const changes = buildDemo([]);
const demo = changes.at(-1).tournament;

test('it is valid after every change, and starts with its creation', () => {
  expect(changes[0].command).toBe('create-tournament');
  expect(changes.filter(({ tournament }) => !checkTournament(tournament).ok)).toEqual([]);
});

test('it is in mid-play, and says that it is invented', () => {
  expect(demo.name).toContain('invented');
  expect(demo.rounds.map(({ state }) => state)).toEqual(['finished', 'finished', 'released', 'planned']);
  expect(nextStep(demo)).toMatchObject({ type: 'enter-results', round: 3 });
  expect(likelyDuplicates(demo)).toEqual([]);
});

test('it shows a sit-out, a replacement, a draw and a solo', () => {
  const boards = allBoards(demo).map(({ board }) => board);
  expect(attending(demo.rounds[0], 'sitting-out')).toHaveLength(1);
  expect(boards.flatMap(({ seats }) => seats.flatMap((seat) => seat.replacements))).toHaveLength(1);
  expect(new Set(boards.map(({ result }) => result.ending?.type))).toEqual(
    new Set(['time', 'draw', 'solo', undefined]),
  );
});

test('a second demo differs only in its slug', () => {
  expect(buildDemo([demo.slug]).at(-1).tournament).toEqual({ ...demo, slug: `${demo.slug}-2` });
});
