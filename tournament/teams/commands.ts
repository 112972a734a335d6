import { foldName } from '../../diplomacy/names.ts';
import { type Problem, problem, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { allOf, joined, say } from '../../words/message.ts';
import { boardPlayers } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged } from '../editing.ts';
import { namedId } from '../ids.ts';
import { allBoards, findRound, namesOf, playerName } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { roundFlaws } from '../seating/round-flaws.ts';
import type { Team, Tournament } from '../tournament.ts';
import { firstRefusal, LIMITS, tidyText, wholeNumberFaults } from '../validity/faults.ts';
import { listFaults } from '../validity/scoring.ts';
import { teamFaults } from '../validity/teams.ts';
import { versionOf } from '../version.ts';
import { teamsToField } from './powers.ts';

interface TeamEdit {
  /** Both are left out for a new team. */
  readonly id?: string | undefined;
  readonly version?: string | undefined;
  readonly name: string;
  readonly players: readonly PlayerId[];
}

interface TeamRules {
  /** The numbers of all the team rounds. */
  readonly rounds: readonly number[];
  /** Null counts every game. */
  readonly bestGames: number | null;
  /** Whether team-mates play different powers. Left out, it stays as it is. */
  readonly powers?: boolean | undefined;
}

export function teamVersion({ name, players }: Team): string {
  return versionOf({ name, players: players.toSorted() });
}

export function teamOf({ teams }: Tournament, player: PlayerId): Team | undefined {
  return teams.find(({ players }) => players.includes(player));
}

export function saveTeam(tournament: Tournament, input: TeamEdit): Outcome {
  const before = tournament.teams.find(({ id }) => id === input.id);
  if (input.id && !before)
    return refuse('unknown-team', 'id', say('This team has been removed. Save it as a new one.'));
  const name = tidyText(input.name);
  const id = before?.id ?? namedId(tournament, 'team', name);
  const team = { id, name, players: [...new Set(input.players)] };
  const isSame = (other: Team): boolean => teamVersion(other) === teamVersion(team);
  if ((before ? [before] : tournament.teams).some(isSame)) return unchanged('save-team', tournament);
  if (before && input.version !== teamVersion(before))
    return staleRefusal(say('the team {name}', { name: before.name }));
  const teams = before
    ? tournament.teams.map((other) => (other === before ? team : other))
    : [...tournament.teams, team];
  const refusal =
    firstRefusal(teamFaults(tournament, team)) ??
    clashRefusal(tournament, team) ??
    firstRefusal(listFaults(teams, '', 'teams'));
  if (refusal) return refusal;
  const members = team.players.length > 0 ? namesOf(tournament, team.players) : say('no players yet');
  const summary = before
    ? say('Changed the team {name}: {members}', { name, members })
    : say('Added the team {name}: {members}', { name, members });
  return changed('save-team', summary, { ...tournament, teams }, [
    ...draftWarnings(tournament, team),
    ...powerWarnings({ ...tournament, teams: [team] }),
  ]);
}

export function removeTeam(tournament: Tournament, { id }: { readonly id: string }): Outcome {
  const team = tournament.teams.find((other) => other.id === id);
  if (!team) return unchanged('remove-team', tournament);
  const teams = tournament.teams.filter((other) => other !== team);
  return changed('remove-team', say('Removed the team {team}', { team: team.name }), {
    ...tournament,
    teams,
  });
}

export function setTeamRules(tournament: Tournament, input: TeamRules): Outcome {
  const { rounds: numbers, bestGames, powers: teamPowers = tournament.rules.teamPowers } = input;
  const stranger = numbers.find((number) => !findRound(tournament, number));
  if (stranger !== undefined) {
    return refuse(
      'unknown-round',
      'rounds',
      say('This tournament has no round {round}. Choose from its rounds.', { round: stranger }),
    );
  }
  const label = say('The number of games that a team counts');
  const refusal = firstRefusal(wholeNumberFaults(bestGames ?? 1, 'bestGames', label, 1, LIMITS.players));
  if (refusal) return refusal;
  const rounds = tournament.rounds.map((round) => {
    const teamRound = numbers.includes(round.number);
    return teamRound === round.teamRound ? round : { ...round, teamRound };
  });
  const rules =
    bestGames === tournament.rules.teamGames && teamPowers === tournament.rules.teamPowers
      ? tournament.rules
      : { ...tournament.rules, teamGames: bestGames, teamPowers };
  if (rules === tournament.rules && rounds.every((round, index) => round === tournament.rounds[index])) {
    return unchanged('set-team-rules', tournament);
  }
  const marked = rounds
    .filter(({ teamRound }) => teamRound)
    .map(({ number }) => say('round {round}', { round: number }));
  const games =
    bestGames === null
      ? say('all their games')
      : say('their best {games, plural, one {# game} other {# games}}', { games: bestGames });
  const summary =
    marked.length > 0
      ? say('Set teams to count {games} in {rounds}', { games, rounds: allOf(marked) })
      : say('Set teams to count {games}, with no team round yet', { games });
  const after = { ...tournament, rounds, rules };
  const powers = teamPowers
    ? say('Team-mates play different powers')
    : say('Team-mates may play the same power');
  return changed(
    'set-team-rules',
    joined('. ', [summary, teamPowers !== tournament.rules.teamPowers && powers]),
    after,
    powerWarnings(after),
  );
}

function clashRefusal(tournament: Tournament, team: Team): Refusal | null {
  for (const other of tournament.teams.filter(({ id }) => id !== team.id)) {
    if (foldName(other.name) === foldName(team.name)) {
      return refuse(
        'name-taken',
        'name',
        say('There is already a team called {team}. Choose another name.', { team: other.name }),
      );
    }
    const shared = team.players.find((player) => other.players.includes(player));
    if (shared === undefined) continue;
    const message = say('{player} is already in {team}. Take them out of that team first.', {
      player: playerName(tournament, shared),
      team: other.name,
    });
    return refuse('two-teams', 'players', message);
  }
  return null;
}

function* draftWarnings(tournament: Tournament, team: Team): Iterable<Problem> {
  for (const { round, board } of allBoards(tournament)) {
    const together = boardPlayers(board).filter((player) => team.players.includes(player));
    if (round.state !== 'draft' || board.top || together.length < 2) continue;
    const message = say('{names} share board {board} in the draft. Seat the round again, or swap seats.', {
      names: namesOf(tournament, together),
      board: boardCalled(board.name),
    });
    yield problem('already-together', '', message);
  }
}

function powerWarnings(tournament: Tournament): Problem[] {
  return tournament.rounds
    .filter((round) => round.state !== 'finished' && teamsToField(tournament, round).length > 0)
    .filter((round) => roundFlaws(tournament, round).some(({ kind }) => kind === 'team-power'))
    .map(({ number }) =>
      problem(
        'team-power',
        '',
        say(
          'In round {round}, some team-mates already have the same power. Seat the round again, or swap seats.',
          { round: number },
        ),
      ),
    );
}
