import { type Random, seededRandom } from '../../diplomacy/random.ts';
import { type BoardResult, type Ending, recordedYears } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { seatBoards } from '../../seeding/seat-boards.ts';
import { type Render, say } from '../../words/message.ts';
import type { Board } from '../board.ts';
import type { Change } from '../change.ts';
import { changed, type Outcome } from '../change.ts';
import { needRound } from '../editing.ts';
import { englishText } from '../english-text.ts';
import type { PlayerId } from '../player.ts';
import { recordResult, recordYear, resultVersion } from '../results/record.ts';
import { keepApart } from '../roster/apart.ts';
import { markPaid } from '../roster/edit.ts';
import { registerPlayers } from '../roster/register.ts';
import type { Attendance, Round } from '../round.ts';
import { applySeating, planSeating } from '../seating/draft.ts';
import { releaseRound } from '../seating/release.ts';
import { replacePlayer } from '../seating/replacements.ts';
import { recordAttendance } from '../seating/roll-call.ts';
import { seatingVersion } from '../seating/round-boards.ts';
import { createTournament, freeSlug } from '../setup/create.ts';
import { detailsVersion, editDetails } from '../setup/details.ts';
import { editRules, rulesVersion } from '../setup/rules.ts';
import { demoPlayers } from './players.ts';
import { certain, type Script, startScript } from './script.ts';
import { simulateResult } from './simulate.ts';

const NAME = say('Demo Open (invented)');
const VENUE = say('The Imaginary Hotel');
const SEED = 1901;
const LAST_YEAR = 1909;
const UNPAID: readonly PlayerId[] = ['p12', 'p24', 'p30'];

/** The language of the sample texts. */
interface DemoLanguage {
  readonly code: string;
  readonly text: Render;
}

const IN_ENGLISH: DemoLanguage = { code: 'en', text: englishText };

/** Everyone else plays, which makes four full boards. */
interface RollCall {
  readonly absent: PlayerId;
  readonly sitsOut: PlayerId;
}

/**
 * An invented championship, with two rounds finished, the third in play and the top board to come.
 * It is made by the commands that a director uses, and is the same every time.
 */
export function buildDemo(takenSlugs: Iterable<string>, language: DemoLanguage = IN_ENGLISH): Change[] {
  const script = startScript(createDemo(takenSlugs, language));
  const random = seededRandom(SEED);
  setUp(script, language.text);

  seatRound(script, 1, { absent: 'p30', sitsOut: 'p29' });
  finishRound(script, 1, ['time', 'draw', 'time', 'time'], random);

  seatRound(script, 2, { absent: 'p17', sitsOut: 'p8' });
  for (const { id } of roundOf(script, 2).boards.slice(0, 1)) {
    script.run((event) =>
      replacePlayer(event, { board: id, power: 'france', player: 'p17', year: 1903, credit: 'starter' }),
    );
  }
  finishRound(script, 2, ['time', 'time', 'solo', 'draw'], random);

  seatRound(script, 3, { absent: 'p4', sitsOut: 'p21' });
  for (const [index, board] of roundOf(script, 3).boards.entries()) {
    playUntil(script, board, 1904 + (index % 3), random);
  }
  return [...script.changes];
}

/** Its slug is the same in every language. The English one leaves paper and screens to whoever opens them. */
function createDemo(takenSlugs: Iterable<string>, { code, text }: DemoLanguage): Outcome {
  const language = code === IN_ENGLISH.code ? null : code;
  const { command, summary, tournament } = certain(
    createTournament({ name: text(NAME), preset: 'championship', takenSlugs: [], language, render: text }),
  );
  return changed(command, summary, { ...tournament, slug: freeSlug(englishText(NAME), takenSlugs) });
}

function setUp(script: Script, text: Render): void {
  script.run((event) =>
    editDetails(event, {
      version: detailsVersion(event),
      name: event.name,
      venue: text(VENUE),
      language: event.language,
    }),
  );
  script.run((event) => {
    const rules = { ...event.rules, sitOutPoints: 10, lastYear: LAST_YEAR };
    return editRules(event, { version: rulesVersion(event), rules });
  });
  script.run((event) =>
    registerPlayers(event, { players: demoPlayers(text), presentFor: null, allowNamesakes: false }),
  );
  for (const { id } of script.tournament.players) {
    script.run((event) => markPaid(event, { player: id, paid: !UNPAID.includes(id) }));
  }
  script.run((event) => keepApart(event, { first: 'p3', second: 'p25' }));
}

function seatRound(script: Script, round: number, { absent, sitsOut }: RollCall): void {
  const present = script.tournament.players.filter(({ id }) => id !== absent);
  const answers = new Map<PlayerId, Attendance>(
    present.map(({ id }) => [id, id === sitsOut ? 'sitting-out' : 'playing']),
  );
  script.run((event) => recordAttendance(event, { round, answers }));
  const plan = certain(planSeating(script.tournament, { round, seed: SEED + round }));
  script.run((event) => applySeating(event, { plan, seating: certain(seatBoards(plan.request)) }));
  script.run((event) => releaseRound(event, { round, version: seatingVersion(roundOf(script, round)) }));
}

function finishRound(
  script: Script,
  round: number,
  endings: readonly Ending['type'][],
  random: Random,
): void {
  for (const [index, board] of roundOf(script, round).boards.entries()) {
    const result = gameEndingIn(endings[index] ?? 'time', random);
    script.run((event) => recordResult(event, { board: board.id, version: resultVersion(board), result }));
  }
}

function playUntil(script: Script, { id }: Board, reached: number, random: Random): void {
  const game = gameEndingIn('time', random);
  for (const year of recordedYears(game).filter((played) => played <= reached)) {
    script.run((event) => recordYear(event, { board: id, year, counts: game.centres[year] ?? {} }));
  }
}

function gameEndingIn(ending: Ending['type'], random: Random): BoardResult {
  const game = simulateResult(STANDARD, random, LAST_YEAR);
  return game.ending?.type === ending ? game : gameEndingIn(ending, random);
}

function roundOf({ tournament }: Script, number: number): Round {
  return certain(needRound(tournament, number));
}
