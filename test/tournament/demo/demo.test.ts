import { expect, test } from 'vitest';
import { buildDemo } from '../../../tournament/demo/demo.ts';
import { allBoards } from '../../../tournament/lookup.ts';
import { nextStep } from '../../../tournament/next-step.ts';
import { likelyDuplicates } from '../../../tournament/roster/duplicates.ts';
import { attending } from '../../../tournament/round.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { ENGLISH, findLanguage } from '../../../words/languages.ts';
import { french } from '../../english.ts';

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

test('a French demo has French sample texts, and the same slug, players and games', () => {
  const changes = buildDemo([], findLanguage('fr'));
  const { name, venue, language, players, ...rest } = changes.at(-1).tournament;
  expect([name, venue, language]).toEqual(['Open de démonstration (fictif)', 'L’Hôtel imaginaire', 'fr']);
  expect(french(changes[0].summary)).toBe(
    'Création du tournoi Open de démonstration (fictif) à partir du modèle « Championnat »',
  );
  expect(players[0]).toEqual({ ...demo.players[0], club: 'Les Feux du port' });
  expect(demo).toMatchObject({ ...rest, slug: 'demo-open-invented' });
});

test('asking for English gives the usual demo', () => {
  expect(buildDemo([], ENGLISH).at(-1).tournament).toEqual(demo);
  expect(demo).toMatchObject({ venue: 'The Imaginary Hotel', language: null });
});
