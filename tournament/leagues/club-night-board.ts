import { foldName } from '../../diplomacy/names.ts';
import { accept, type Checked, type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import type { ByPower } from '../../diplomacy/variant.ts';
import { allOf, say } from '../../words/message.ts';
import { boardPlayers } from '../board.ts';
import { type Command, changed, type Outcome } from '../change.ts';
import { needRound, unchanged } from '../editing.ts';
import { findRound } from '../lookup.ts';
import type { Player, PlayerId } from '../player.ts';
import { likelyDuplicates } from '../roster/duplicates.ts';
import { registerPlayers } from '../roster/register.ts';
import { addBoard, type NewBoardInput } from '../seating/boards.ts';
import { releaseRound } from '../seating/release.ts';
import { hasCounts, seatingVersion } from '../seating/round-boards.ts';
import { addRound } from '../setup/rounds.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal, nameFaults, tidyText } from '../validity/faults.ts';

interface ClubBoardInput extends Pick<NewBoardInput, 'randomSeed' | 'variant' | 'counts'> {
  /** A power that is blank or left out has no player. */
  readonly names: ByPower<string>;
}

interface Sitter {
  readonly power: string;
  readonly name: string;
}

const COMMAND = 'add-club-board';

/** Registers whoever is new, then seats and releases one board. It is the last board of the last round that has any. */
export function addClubBoard(tournament: Tournament, { names, ...options }: ClubBoardInput): Outcome {
  const found = needSitters(tournament, names);
  if (!found.ok) return found;
  const sitters = found.value;
  if (isSeatedAlready(tournament, sitters, options.variant)) return unchanged(COMMAND, tournament);
  const round = roundToUse(tournament);
  const steps: Command[] = [
    (current) => addRound(current, { round }),
    (current) => registerPlayers(current, { players: sitters, presentFor: round, allowNamesakes: false }),
    (current) => addBoard(current, { ...options, round, seats: seatsFor(current, sitters) }),
    (current) => release(current, round),
  ];
  const warnings: Problem[] = [];
  let current = tournament;
  for (const step of steps) {
    const outcome = step(current);
    if (!outcome.ok) return { ok: false, problem: atName(outcome.problem) };
    warnings.push(...outcome.warnings.filter(({ code }) => code !== 'already-registered').map(atName));
    current = outcome.value.tournament;
  }
  const board = findRound(current, round)?.boards.at(-1);
  const added = current.players.slice(tournament.players.length).map(({ name }) => name);
  const values = { board: board?.name ?? '', round };
  const summary =
    added.length > 0
      ? say('Added board {board} to round {round}, and registered {names}', {
          ...values,
          names: allOf(added),
        })
      : say('Added board {board} to round {round}', values);
  return changed(COMMAND, summary, current, [
    ...warnings,
    ...misspellingWarnings(tournament, current, board ? boardPlayers(board) : []),
  ]);
}

/** A mistyped or shortened name would split somebody's season in two. */
function misspellingWarnings(before: Tournament, after: Tournament, seated: readonly PlayerId[]): Problem[] {
  const absent = before.players.filter(({ id }) => !seated.includes(id));
  const duplicates = likelyDuplicates(after);
  return after.players.slice(before.players.length).flatMap((added) => {
    const known =
      duplicates.find(({ second }) => second === added)?.first ??
      absent.find(({ name }) => foldName(name).startsWith(`${foldName(added.name)} `));
    if (!known) return [];
    return problem(
      'likely-known',
      'names',
      say(
        '{name} was registered as someone new. If this is {known}, undo this or merge the two under Players.',
        { name: added.name, known: known.name },
      ),
    );
  });
}

function playersCalled({ players }: Tournament, name: string): Player[] {
  const sameName = players.filter((player) => foldName(player.name) === foldName(name));
  const active = sameName.filter(({ status }) => status === 'registered');
  return active.length > 0 ? active : sameName;
}

function needSitters(tournament: Tournament, names: ByPower<string>): Checked<Sitter[]> {
  const sitters = Object.entries(names)
    .map(([power, name]) => ({ power, name: tidyText(name) }))
    .filter(({ name }) => name !== '');
  if (sitters.length === 0)
    return refuse('no-players', 'names', say('The board has no players. Type their names.'));
  for (const { power, name } of sitters) {
    const field = `names.${power}`;
    const refusal = firstRefusal(nameFaults(name, field, say('The name')));
    if (refusal) return refusal;
    if (playersCalled(tournament, name).length > 1) {
      const message = say(
        'More than one player is called {name}. Rename one, or seat this board from its round.',
        { name },
      );
      return refuse('namesakes', field, message);
    }
  }
  return accept(sitters);
}

function seatsFor(tournament: Tournament, sitters: readonly Sitter[]): NewBoardInput['seats'] {
  return Object.fromEntries(
    sitters.map(({ power, name }) => [power, playersCalled(tournament, name)[0]?.id ?? null]),
  );
}

/** A form sent twice finds its own board, still without counts. */
function isSeatedAlready(
  tournament: Tournament,
  sitters: readonly Sitter[],
  variant = tournament.variant,
): boolean {
  const round = tournament.rounds.findLast(({ boards }) => boards.length > 0);
  const board = round?.state === 'released' ? round.boards.at(-1) : undefined;
  if (!board || hasCounts(board) || board.variant !== variant) return false;
  const players = Object.values(seatsFor(tournament, sitters));
  return JSON.stringify(players.sort()) === JSON.stringify(boardPlayers(board).sort());
}

/** The latest round with boards if it is still in play, else the one after it. */
function roundToUse({ rounds }: Tournament): number {
  const used = rounds.findLast(({ boards }) => boards.length > 0);
  if (!used) return 1;
  return used.state === 'released' ? used.number : used.number + 1;
}

function release(tournament: Tournament, round: number): Outcome {
  const found = needRound(tournament, round);
  return found.ok ? releaseRound(tournament, { round, version: seatingVersion(found.value) }) : found;
}

function atName(problem: Problem): Problem {
  return { ...problem, field: problem.field.replace(/^seats/, 'names') };
}
