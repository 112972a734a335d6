// The parts of a tournament that stand beside its players and rounds, to rows and back.
import type { Report, Tournament } from '../../tournament/tournament.ts';
import type { Fact, RowsByTable } from './fact.ts';
import { fact, flag, type TournamentRows } from './tournament-rows.ts';

type Extras = Pick<
  Tournament,
  | 'apart'
  | 'ownSystems'
  | 'ownVariants'
  | 'adjustments'
  | 'awards'
  | 'teams'
  | 'madeCut'
  | 'reports'
  | 'droppedReports'
  | 'rulings'
  | 'bulletins'
  | 'erasures'
  | 'retiredIds'
>;

export function extrasFacts(extras: Extras): Fact[] {
  return [
    ...extras.apart.map(([first, second], position) => fact('apart', { first, second, position })),
    ...extras.ownSystems.map(({ id, name, formula }, position) =>
      fact('own_system', { id, position, name, formula }),
    ),
    ...extras.ownVariants.map((variant, position) =>
      fact('own_variant', { id: variant.id, position, definition: JSON.stringify(variant) }),
    ),
    ...extras.adjustments.map(({ id, player, points, reason }, position) =>
      fact('adjustment', { id, position, player, points, reason }),
    ),
    ...extras.awards.flatMap(({ id, name, power, voting, winners }, position) => [
      fact('award', { id, position, name, power, voting: flag(voting) }),
      ...winners.map((player, position) => fact('award_winner', { award: id, player, position })),
    ]),
    ...extras.teams.flatMap(({ id, name, players }, position) => [
      fact('team', { id, position, name }),
      ...players.map((player, position) => fact('team_member', { team: id, player, position })),
    ]),
    ...extras.reports.map((report, position) => fact('report', reportRow(report, position))),
    ...extras.droppedReports.map((report, position) =>
      fact('dropped_report', { ...reportRow(report, position), dropped_by: report.by }),
    ),
    ...extras.rulings.map(({ id, occasion, written, outcome, remark, givenAt }, position) =>
      fact('ruling', {
        id,
        position,
        occasion,
        written: JSON.stringify(written),
        outcome: JSON.stringify(outcome),
        remark,
        given_at: givenAt,
      }),
    ),
    ...extras.bulletins.map(({ id, text, board, player }, position) =>
      fact('bulletin', { id, position, text, board, player }),
    ),
    ...extras.erasures.map(({ id, what, player }, position) =>
      fact('erasure', { id, position, what, player }),
    ),
    ...extras.madeCut.map((player) => fact('cut_player', { player })),
    ...extras.retiredIds.map((id) => fact('retired_id', { id })),
  ];
}

export function extrasFrom(facts: RowsByTable<TournamentRows>): Extras {
  return {
    apart: facts.all('apart').map(({ first, second }) => [first, second]),
    ownSystems: facts.all('own_system').map(({ id, name, formula }) => ({ id, name, formula })),
    ownVariants: facts.all('own_variant').map(({ definition }) => JSON.parse(definition)),
    adjustments: facts
      .all('adjustment')
      .map(({ id, player, points, reason }) => ({ id, player, points, reason })),
    awards: facts.all('award').map(({ id, name, power, voting }) => ({
      id,
      name,
      power,
      winners: facts.where('award_winner', 'award', id).map(({ player }) => player),
      voting: voting === 1,
    })),
    teams: facts.all('team').map(({ id, name }) => ({
      id,
      name,
      players: facts.where('team_member', 'team', id).map(({ player }) => player),
    })),
    reports: facts.all('report').map(reportFrom),
    droppedReports: facts.all('dropped_report').map((row) => ({ ...reportFrom(row), by: row.dropped_by })),
    rulings: facts.all('ruling').map(({ id, occasion, written, outcome, remark, given_at }) => ({
      id,
      occasion,
      written: JSON.parse(written),
      outcome: JSON.parse(outcome),
      remark,
      givenAt: given_at,
    })),
    bulletins: facts.all('bulletin').map(({ id, text, board, player }) => ({ id, text, board, player })),
    erasures: facts.all('erasure').map(({ id, what, player }) => ({ id, what, player })),
    madeCut: facts
      .all('cut_player')
      .map(({ player }) => player)
      .sort(),
    retiredIds: facts
      .all('retired_id')
      .map(({ id }) => id)
      .sort(),
  };
}

function reportRow(
  { board, source, year, counts, ending }: Report,
  position: number,
): TournamentRows['report'] {
  return { board, source, year, position, counts: JSON.stringify(counts), ending: JSON.stringify(ending) };
}

function reportFrom({ board, source, year, counts, ending }: TournamentRows['report']): Report {
  return { board, source, year, counts: JSON.parse(counts), ending: JSON.parse(ending) };
}
