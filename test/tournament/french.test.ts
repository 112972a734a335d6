import { expect, test } from 'vitest';
import { overruleBestCountry } from '../../tournament/awards/commands.ts';
import { awardsOf } from '../../tournament/awards/given.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { callTime } from '../../tournament/clock/call-time.ts';
import { formatStart } from '../../tournament/clock/start-time.ts';
import { findTopBoard } from '../../tournament/lookup.ts';
import { overrideScore, overrideVersion } from '../../tournament/results/override.ts';
import { newsOf } from '../../tournament/room/news.ts';
import { registerPlayers } from '../../tournament/roster/register.ts';
import { DEFAULT_RULES } from '../../tournament/rules.ts';
import { describeDraft } from '../../tournament/seating/draft-flaws.ts';
import { replacePlayer } from '../../tournament/seating/replacements.ts';
import { editRules, rulesVersion } from '../../tournament/setup/rules.ts';
import { describeRules } from '../../tournament/standings/describe-rules.ts';
import { columnFormat } from '../../tournament/standings/figures.ts';
import { standingsOf } from '../../tournament/standings/standings.ts';
import { confirmSeeds } from '../../tournament/top-board/seeds.ts';
import { checkTournament } from '../../tournament/validity.ts';
import { recordPaperVote } from '../../tournament/votes/record.ts';
import { aBoard, accepted, aTournament, counts, ids } from '../builders.ts';
import { english, french } from '../english.ts';
import { draft, present } from './seating/drafting.ts';

const board = aBoard({ centres: { 1907: counts(0, 12, 5, 3, 2, 3, 9) } });
const event = aTournament({
  players: ['Ada', 'Bo', 'Émile', {}, {}, {}, {}, 'Cy'],
  rounds: [{ boards: [board, aBoard({ name: '1-2' })] }, {}],
});
const seat = { board: 'b1', power: 'austria' };
const draw = { type: 'draw', powers: ['england', 'turkey'] };

test.each([
  ['Inscription d’Inès', registerPlayers(event, { players: [{ name: 'Inès' }], presentFor: null })],
  ['Fin du temps annoncée pour la table 1-1', callTime(event, { board: 'b1' })],
  ['Fin du temps annoncée pour les tables 1-1 et 1-2', callTime(event, { round: 1 })],
  [
    'Remplacement d’Ada par Cy pour l’Autriche à la table 1-1 à partir de 1903',
    replacePlayer(event, { ...seat, player: 'p8', year: 1903, credit: 'starter' }),
  ],
  [
    'Le score de l’Autriche (Ada) à la table 1-1 est fixé à 2,5 : Retard',
    overrideScore(event, { ...seat, version: overrideVersion(board.seats[0]), score: 2.5, reason: 'Retard' }),
  ],
  [
    'Vote enregistré à la table 1-1 : une nulle entre l’Angleterre et la Turquie a été rejetée en 1908',
    recordPaperVote(event, { board: 'b1', proposal: draw, passed: false, vetoes: null }),
  ],
  [
    'Modification : le score d’une exemption (0 → 0,5) et la dernière année (rien → 1909)',
    editRules(event, {
      version: rulesVersion(event),
      rules: { ...event.rules, sitOutPoints: 0.5, lastYear: 1909 },
    }),
  ],
])('the history says “%s”', (line, outcome) => {
  expect(french(outcome.value.summary)).toBe(line);
});

test.each([
  [{ name: ' ' }, 'Le nom du tournoi est vide. Remplissez ce champ.'],
  [
    { players: [{ email: 'x'.repeat(255) }] },
    'Joueur 1 (Player 1) : L’adresse e-mail dépasse 254 caractères. Raccourcissez ce texte.',
  ],
  [
    { rounds: [{ multiplier: -1 }] },
    'Ronde 1 : Le coefficient doit être un nombre entre 0 et 1 000. Corrigez cette valeur.',
  ],
  [
    { rules: { jointWinWorth: 2 } },
    'Règles : La valeur d’une victoire partagée doit être un nombre entre 0 et 1. Corrigez cette valeur.',
  ],
])('a fault reads well whatever the gender of its label: %#', (parts, message) => {
  expect(french(checkTournament(aTournament(parts)).problem.message)).toBe(message);
});

test('the news gives a power without a player its article', () => {
  const unseated = aBoard({
    players: [null, null, ...ids(3, 7)],
    centres: board.result.centres,
    ending: draw,
  });
  expect(french(newsOf(aTournament({ rounds: [{ boards: [unseated] }] }))).map(({ text }) => text)).toEqual([
    'L’Angleterre et Player 7 (Turquie) concluent une nulle après 1907.',
    'Élimination de l’Autriche au plus tard en 1907.',
  ]);
});

test('the rules are said back', () => {
  const total = { ...DEFAULT_RULES.total, weights: [1, 1, 0.5], rest: 0 };
  const tournament = aTournament({ rules: { total, tieBreaks: ['best-game', 'total-centres'] } });
  expect(french(describeRules(tournament))).toBe(
    'Total d’un joueur : ses 2 meilleures rondes plus 50 % de sa 3e meilleure. Le départage se fait selon la meilleure partie, puis le total des centres.',
  );
});

test('a draft is described', () => {
  const seated = draft(draft(present(14, { rounds: 2 })), { round: 2 });
  expect(french(describeDraft(seated, 2).value.summary)).toBe(
    'Aucune puissance rejouée et 18 rencontres répétées. Aucun meilleur placement n’est possible.',
  );
});

test('scores and start times follow the language', () => {
  const said = [columnFormat([1.25, 10])(10), formatStart('2027-03-06T09:30')];
  expect(english(said)).toEqual(['10.00', 'Sat 6 Mar, 09:30']);
  expect(french(said)).toEqual(['10,00', 'sam. 6 mars, 09:30']);
});

test('the top board and an overruled best country are stored as plain text, and shown in French', () => {
  const top = findTopBoard(accepted(confirmSeeds(event, { round: 2, seeds: ids(1, 7) })).tournament).board;
  expect([top.name, french(boardTitle(top))]).toEqual(['Top', 'Table finale']);
  const { tournament } = accepted(overruleBestCountry(event, { power: 'austria', winners: ['p1'] }));
  expect(tournament.awards[0].name).toBe('Best Austria');
  expect(french(awardsOf(tournament, standingsOf(tournament))[0])).toMatchObject({
    name: 'Meilleure Autriche',
    detail: '0 centre et 0 point à la ronde 1',
  });
});
