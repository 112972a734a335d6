// What was understood of a sheet, before anything is stored.

import type { Accepted } from '../../diplomacy/problem.ts';
import { describeResult, lastCounts } from '../../diplomacy/result.ts';
import { powerName, powersOf } from '../../diplomacy/variant.ts';
import type { Grid } from '../../formats/sheets/grid.ts';
import { ROLE_NAMES } from '../../formats/sheets/headings.ts';
import { guessLayout } from '../../formats/sheets/layout.ts';
import type { Assumptions } from '../../formats/sheets/seat-record.ts';
import { formatPreferences } from '../../seeding/preferences.ts';
import { boardCalled } from '../../tournament/board-name.ts';
import { importSheet } from '../../tournament/importing/import-sheet.ts';
import { findRound, variantOf } from '../../tournament/lookup.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { joined, type Message, say, sentences, type Words } from '../../words/message.ts';
import { assumptionsOf, readLayout, type Understanding, understand } from '../forms/sheet.ts';
import type { Form } from '../http/form.ts';
import type { Warnings } from '../http/notices.ts';
import type { Choice } from '../rendering/tags.ts';
import { labelled } from './choices.ts';

interface ColumnField {
  readonly field: string;
  readonly role: string;
  readonly heading: Words;
  readonly sample: string;
}

interface Contents {
  readonly newCount: number;
  /** Players who may be registered already. */
  readonly doubts: readonly {
    readonly field: string;
    readonly id: string;
    readonly label: Message;
    readonly why: Words;
  }[];
  readonly players: readonly {
    readonly name: string;
    readonly details: Message;
    readonly isKnown: boolean;
  }[];
  readonly boards: readonly {
    readonly title: Message;
    readonly status: Message;
    readonly seats: Message;
    readonly isKnown: boolean;
  }[];
}

export interface SheetReview extends Warnings {
  readonly grid: string;
  readonly start: number;
  readonly starts: readonly Choice[];
  readonly roles: readonly Choice[];
  readonly columns: readonly ColumnField[];
  readonly assumed: Assumptions;
  readonly hasBoards: boolean;
  readonly fault: Message | null;
  readonly contents: Contents | null;
}

const ROWS_SAMPLED = 3;
const STARTS_OFFERED = 12;

export function reviewSheet(
  tournament: Tournament,
  form: Form,
  { value: grid, warnings: remarks }: Accepted<Grid>,
): SheetReview {
  const chosen = form.has('grid') ? readLayout(form, grid) : null;
  const { layout, warnings: guesses } = chosen?.ok
    ? { layout: chosen.value, warnings: [] }
    : guessLayout(grid);
  const understood = chosen && !chosen.ok ? chosen : understand(tournament, form, grid, layout);
  const trial = understood.ok ? importSheet(tournament, understood.value) : understood;
  const warnings = [
    ...remarks,
    ...guesses,
    ...(understood.ok ? understood.warnings : []),
    ...(trial.ok ? trial.warnings : []),
  ];
  return {
    grid: JSON.stringify(grid),
    start: layout.start,
    starts: grid.slice(0, Math.max(STARTS_OFFERED, layout.start + 1)).map(({ number, cells }, index) => ({
      value: index,
      label: say('Row {number}: {cells}', { number, cells: cells.join(', ').slice(0, 40) }),
    })),
    roles: labelled(ROLE_NAMES),
    columns: layout.roles.map((role, column) => ({
      field: `role.${column}`,
      role,
      heading: grid[layout.start - 1]?.cells[column] || say('Column {column}', { column: column + 1 }),
      sample: grid
        .slice(layout.start, layout.start + ROWS_SAMPLED)
        .map(({ cells }) => cells[column] ?? '')
        .filter(Boolean)
        .join(' · ')
        .slice(0, 80),
    })),
    assumed: assumptionsOf(tournament),
    hasBoards: layout.roles.includes('power'),
    fault: trial.ok ? null : trial.problem.message,
    warnings: warnings.map(({ message }) => message),
    contents: understood.ok ? contentsOf(tournament, understood.value) : null,
  };
}

function contentsOf(tournament: Tournament, { sheet, matches, known }: Understanding): Contents {
  const variant = variantOf(tournament);
  return {
    newCount: known.filter((player) => player === null).length,
    doubts: sheet.players.flatMap(({ name }, index) => {
      const match = matches[index];
      if (!match || match.sure) return [];
      const label = say('{name} is {player}', { name, player: match.player.name });
      return [{ field: `same.${index}`, id: match.player.id, label, why: match.why }];
    }),
    players: sheet.players.map(({ name, email, club, preferences, paid }, index) => ({
      name,
      details: sentences(email, club, formatPreferences(preferences, variant), paid && say('paid')),
      isKnown: known[index] !== null,
    })),
    boards: sheet.boards.map(({ round, label, seats, result }) => ({
      title: say('Round {round}, board {board}', { round, board: boardCalled(label) }),
      status: describeResult(result, variant),
      isKnown: (findRound(tournament, round)?.boards ?? []).some((board) =>
        board.seats.every(({ power, player }) => player === (known[seats[power ?? ''] ?? -1] ?? null)),
      ),
      seats: joined(
        ' · ',
        powersOf(variant).map((power) => {
          const name = sheet.players[seats[power] ?? -1]?.name ?? say('Nobody');
          const centres = lastCounts(result)?.[power];
          return sentences(
            say('{power}: {name}', { power: powerName(variant, power), name }),
            centres !== undefined && `(${centres})`,
          );
        }),
      ),
    })),
  };
}
