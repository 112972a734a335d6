import { foldName } from '../../diplomacy/names.ts';
import { type Refusal, refuse } from '../../diplomacy/problem.ts';
import { type Message, say } from '../../words/message.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged } from '../editing.ts';
import { englishText } from '../english-text.ts';
import { namedId } from '../ids.ts';
import { allBoards } from '../lookup.ts';
import { scoringSystemsOf } from '../standings/board-scores.ts';
import type { OwnSystem, Tournament } from '../tournament.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { listFaults, ownSystemFaults } from '../validity/scoring.ts';
import { versionOf } from '../version.ts';

interface OwnSystemEdit {
  /** Both are left out for a new system. */
  readonly id?: string;
  readonly version?: string;
  readonly name: string;
  readonly formula: string;
}

const SAVE = 'save-own-system';

export function ownSystemVersion({ name, formula }: OwnSystem): string {
  return versionOf({ name, formula });
}

/** A new system goes last in `ownSystems`. An edit rescores every board that uses it. */
export function saveOwnSystem(tournament: Tournament, input: OwnSystemEdit): Outcome {
  const { ownSystems } = tournament;
  const before = ownSystems.find(({ id }) => id === input.id);
  if (input.id && !before) {
    return refuse('unknown-system', 'id', say('This scoring system has been removed. Save it as a new one.'));
  }
  const name = tidyText(input.name);
  const id = before?.id ?? namedId(tournament, 'own', name);
  // Checked as it was typed, so that the position of a fault is the one in the field.
  const typed = { id, name, formula: input.formula.replaceAll('\r\n', '\n') };
  const refusal = firstRefusal(ownSystemFaults(typed));
  if (refusal) return refusal;
  const system = { ...typed, formula: typed.formula.trim() };
  const isSame = (other: OwnSystem): boolean => ownSystemVersion(other) === ownSystemVersion(system);
  if ((before ? [before] : ownSystems).some(isSame)) return unchanged(SAVE, tournament);
  if (before && input.version !== ownSystemVersion(before))
    return staleRefusal(say('the system {name}', { name: before.name }));
  const saved = before
    ? ownSystems.map((other) => (other === before ? system : other))
    : [...ownSystems, system];
  const values = { name, formula: tidyText(system.formula) };
  const summary = before
    ? say('Changed the scoring system {name}: {formula}', values)
    : say('Added the scoring system {name}: {formula}', values);
  return (
    nameRefusal(tournament, system) ??
    firstRefusal(listFaults(saved, '', 'ownSystems')) ??
    changed(SAVE, summary, { ...tournament, ownSystems: saved })
  );
}

export function removeOwnSystem(tournament: Tournament, { id }: { readonly id: string }): Outcome {
  const system = tournament.ownSystems.find((own) => own.id === id);
  if (!system) return unchanged('remove-own-system', tournament);
  const [user] = usersOf(tournament, id);
  if (user) {
    return refuse(
      'system-in-use',
      'id',
      say('{system} is used to score {boards}. Choose another system there first.', {
        system: system.name,
        boards: user,
      }),
    );
  }
  const ownSystems = tournament.ownSystems.filter((own) => own !== system);
  return changed('remove-own-system', say('Removed the scoring system {system}', { system: system.name }), {
    ...tournament,
    ownSystems,
  });
}

function nameRefusal(tournament: Tournament, { id, name }: OwnSystem): Refusal | null {
  const twin = scoringSystemsOf(tournament).find(
    (other) => other.id !== id && foldName(englishText(other.name)) === foldName(name),
  );
  return twin
    ? refuse(
        'name-taken',
        'name',
        say('There is already a system called {name}. Choose another name.', { name: twin.name }),
      )
    : null;
}

function usersOf(tournament: Tournament, id: string): Message[] {
  return [
    ...(tournament.rules.scoring === id ? [say('the tournament')] : []),
    ...tournament.rounds
      .filter((round) => round.scoring === id)
      .map((round) => say('round {round}', { round: round.number })),
    ...allBoards(tournament).flatMap(({ board }) =>
      board.scoring === id ? [say('board {board}', { board: boardCalled(board.name) })] : [],
    ),
  ];
}
