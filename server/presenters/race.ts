import { compareNames } from '../../diplomacy/names.ts';
import { cutRound, playerName } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { isReleased } from '../../tournament/round.ts';
import type { Fate, Runner } from '../../tournament/stages/race.ts';
import { FATES } from '../../tournament/stages/race.ts';
import type { Stage } from '../../tournament/stages/stage.ts';
import { STAGE_NAMES } from '../../tournament/stages/stage.ts';
import { columnFormat, formatRank } from '../../tournament/standings/figures.ts';
import { findRanking } from '../../tournament/standings/rankings.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import type { View } from '../../tournament/views/view.ts';
import { type Message, say, sayAs, sentences, type Words } from '../../words/message.ts';
import { directorPath, playerPath } from '../http/paths.ts';

interface RunnerLine {
  readonly id: string;
  readonly rank: Words;
  readonly name: string;
  readonly href: string;
  readonly total: Words;
  readonly provisional: boolean;
  /** They hold the last seat as things stand. */
  readonly isLastIn: boolean;
}

export interface ShownRace {
  readonly title: Message;
  readonly summary: Message;
  /** Only those that have anyone in them. */
  readonly groups: readonly {
    readonly fate: Fate;
    readonly name: Message;
    readonly runners: readonly RunnerLine[];
  }[];
}

const TITLES: Readonly<Record<Stage['kind'], Message>> = {
  cut: say('The race for the cut'),
  final: say('The race for the top board'),
};

const FATE_NAMES: Readonly<Record<Fate, Message>> = {
  through: sayAs('in a race', 'Through'),
  racing: say('Still racing'),
  out: sayAs('in a race', 'Out'),
};

export function shownRace({ tournament, race, isDirector }: View): ShownRace | null {
  if (!race) return null;
  const { stage, round, runners } = race;
  const format = columnFormat(runners.map(({ row }) => row.total));
  const lineOf = (runner: Runner): RunnerLine => {
    const { player, total, provisional } = runner.row;
    return {
      id: player.id,
      rank: formatRank(runner.row),
      name: playerName(tournament, player.id),
      href: isDirector ? directorPath(tournament, 'players', player.id) : playerPath(tournament, player.id),
      total: format(total),
      provisional,
      isLastIn: runner === runners[stage.seats - 1],
    };
  };
  const ranking = findRanking(tournament, stage.qualifyBy);
  const groups = FATES.map((fate) => ({
    fate,
    name: FATE_NAMES[fate],
    runners: runners.filter((runner) => runner.fate === fate).map(lineOf),
  }));
  return {
    title: TITLES[stage.kind],
    summary: sentences(
      say('The first {seats} after round {round} qualify.', { seats: stage.seats, round }),
      ranking && say('By the ranking “{name}”.', { name: ranking.name }),
    ),
    groups: groups.filter((group) => group.runners.length > 0),
  };
}

/** Where one player stands in the race, or that they made the cut. */
export function fateInWords({ tournament, race }: View, player: PlayerId): Message | null {
  const round = cutRound(tournament);
  if (round && round.state !== 'finished' && tournament.madeCut.includes(player) && !race)
    return say('Made the cut, and plays round {round} among the leaders.', { round: round.number });
  const fate = race?.runners.find(({ row }) => row.player.id === player)?.fate;
  if (!race || !fate) return null;
  const stage = STAGE_NAMES[race.stage.kind];
  const said: Record<Fate, Message> = {
    through: say('Through to {stage}, whatever the results.', { stage }),
    racing: say('Still racing for {stage}.', { stage }),
    out: say('Out of the race for {stage}, unless others give up their seats.', { stage }),
  };
  return said[fate];
}

/** Who made the cut, by name, until its round is released. */
export function cutNames(tournament: PublicTournament): string[] {
  const round = cutRound(tournament);
  if (!round || isReleased(round)) return [];
  return tournament.madeCut.map((player) => playerName(tournament, player)).sort(compareNames);
}
