import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../diplomacy/random.ts';
import { eliminationYear, endingOf, lastCounts } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { readDiptvEvent } from '../../formats/diptv/event.ts';
import { resultsJson } from '../../formats/diptv/results-json.ts';
import { diptvSystemName, systemCalled } from '../../formats/diptv/systems.ts';
import { SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { simulateResult } from '../../tournament/demo/simulate.ts';
import { allBoards, playerName } from '../../tournament/lookup.ts';
import { DEFAULT_RULES, TIE_BREAK_IDS } from '../../tournament/rules.ts';
import { standingsOf } from '../../tournament/standings/standings.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { aBoard, aTournament, ids } from '../builders.ts';
import { english } from '../english.ts';
import { anyResult, POWERS } from '../scoring/results.ts';
import { files } from './diptv-samples.ts';

const PLAYERS = ids(1, 15);

/** Every power that is out has its year, as on DipTV. */
const endedResult = fc.tuple(anyResult, fc.integer({ min: 1907, max: 1912 })).map(([result, year]) => {
  const final = lastCounts(result) ?? {};
  const out = POWERS.filter((power) => final[power] === 0).map((power) => [power, 1906]);
  return {
    centres: { [year]: final },
    eliminated: { ...Object.fromEntries(out), ...result.eliminated },
    ending: endingOf(result, STANDARD) ?? { type: 'time' as const },
  };
});

const anyRound = fc.record({
  order: fc.shuffledSubarray(PLAYERS, { minLength: PLAYERS.length }),
  results: fc.array(endedResult, { minLength: 1, maxLength: 2 }),
  /** One player is on both boards. */
  isDoubled: fc.boolean(),
  multiplier: fc.constantFrom(1, 1, 1.5),
});

const anyRules = fc.record({
  scoring: fc.constantFrom(...SCORING_SYSTEMS.map(({ id }) => id)),
  total: fc
    .constantFrom(
      {},
      { weights: [1], rest: 0 },
      { weights: [1, 1], rest: 0.5 },
      { weights: [1, 0.7], rest: 0 },
    )
    .map((weighting) => ({ ...DEFAULT_RULES.total, ...weighting })),
  twoBoards: fc.constantFrom('best' as const, 'sum' as const),
  sitOutPoints: fc.constantFrom(0, 10),
  tieBreaks: fc.shuffledSubarray([...TIE_BREAK_IDS], { maxLength: 2 }),
});

const anyEvent = fc
  .tuple(anyRules, fc.array(anyRound, { minLength: 1, maxLength: 3 }), fc.boolean(), fc.constantFrom(0, -3))
  .map(([rules, rounds, unranked, penalty]) =>
    aTournament({
      rules,
      players: PLAYERS.map((id) => ({ unranked: unranked && id === 'p3' })),
      adjustments: penalty ? [{ id: 'late', player: 'p2', points: penalty, reason: 'Late' }] : [],
      rounds: rounds.map(({ order, results, isDoubled, multiplier }, round) => ({
        multiplier,
        attendance: new Map(order.slice(-1).map((player) => [player, 'sitting-out' as const])),
        boards: results.map((result, place) => {
          const first = place * (isDoubled ? 6 : 7);
          return aBoard({
            name: `${round + 1}-${place + 1}`,
            id: `${round + 1}-${place + 1}`,
            players: order.slice(first, first + 7),
            result,
          });
        }),
      })),
    }),
  );

function summaryOf(tournament: Tournament) {
  return {
    boards: allBoards(tournament).map(({ round, board: { name, seats, result } }) => ({
      place: [round.number, name],
      seats: seats.map(({ power, player }) => [power, player && playerName(tournament, player)]),
      final: lastCounts(result),
      out: POWERS.map((power) => eliminationYear(result, power)),
      ending: result.ending,
    })),
    standings: standingsOf(tournament).rows.map(({ player, rank, total }) => [
      rank,
      player.name,
      Math.round(total * 1e4 + 0.123),
    ]),
  };
}

test('our results, read back, give the same boards and standings', () => {
  fc.assert(
    fc.property(anyEvent, (tournament) => {
      const given = resultsJson(viewOf(tournament, { role: 'public' }), '');
      const read = readDiptvEvent(files({ 'results.json': given }));
      if (!read.ok) throw new Error(english(read.problem.message));
      expect(summaryOf(read.value.tournament)).toEqual(summaryOf(tournament));
    }),
    { numRuns: 60 },
  );
});

test('each system is known again by the name that it goes out under', () => {
  expect(SCORING_SYSTEMS.map((system) => systemCalled(diptvSystemName(system))?.id)).toEqual(
    SCORING_SYSTEMS.map(({ id }) => id),
  );
});

test('a last round that always counts is found again, with no bonus to make up for it', () => {
  const random = seededRandom(2);
  const rounds = ['1', '2', '3', '4'].map((name) => ({
    alwaysCounts: name === '4',
    boards: [aBoard({ id: name, name, result: simulateResult(STANDARD, random, 1905) })],
  }));
  const event = aTournament({ rules: { total: { weights: [1, 1], rest: 0 } }, rounds });
  const given = resultsJson(viewOf(event, { role: 'public' }), '');
  const { tournament } = readDiptvEvent(files({ 'results.json': given })).value;
  expect([tournament.adjustments, tournament.rounds.map(({ alwaysCounts }) => alwaysCounts)]).toEqual([
    [],
    [false, false, false, true],
  ]);
});
