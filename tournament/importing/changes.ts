import { describeElimination, describeResult, lastCounts, recordedYears } from '../../diplomacy/result.ts';
import {
  anyOf,
  asSentence,
  joined,
  listOf,
  type Message,
  named,
  say,
  sayAs,
  type Words,
} from '../../words/message.ts';
import { type Board, type BoardId, newBoard } from '../board.ts';
import { calledSeats } from '../board-call.ts';
import { boardCalled } from '../board-name.ts';
import {
  adjustmentOf,
  allBoards,
  findRound,
  nameOrNobody,
  namesOf,
  playerName,
  variantOf,
} from '../lookup.ts';
import { newPlayer, type Player, type PlayerId, type PlayerStatus } from '../player.ts';
import { resultInWords } from '../results/summary.ts';
import { aliasInWords } from '../roster/aliases.ts';
import { playerInWords } from '../roster/edit.ts';
import { attending } from '../round.ts';
import {
  describeDifferences,
  flagPart,
  numberPart,
  part,
  systemPart,
  textPart,
  type Wording,
} from '../setup/differences.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { entryInWords } from './sign-up.ts';

// What an import changes, in words. It is read off the tournament before and after, so it cannot differ from what is stored.

export interface ChangeLine {
  readonly state: 'new' | 'changed' | 'same';
  readonly title: Words;
  readonly details: readonly Words[];
}

export interface Changes {
  readonly players: readonly ChangeLine[];
  readonly boards: readonly ChangeLine[];
  /** A line for each round that gains some. */
  readonly sitOuts: readonly ChangeLine[];
}

const STATUS_NAMES: Readonly<Record<PlayerStatus, Message>> = {
  pending: sayAs('a player’s status', 'awaiting approval'),
  registered: sayAs('a player’s status', 'registered'),
  withdrawn: sayAs('a player’s status', 'withdrawn'),
};

export function playerChanges(
  before: Tournament,
  after: Tournament,
  listed: ReadonlySet<PlayerId>,
): ChangeLine[] {
  const stored = new Map(before.players.map((player) => [player.id, player]));
  const [was, is] = [playerWording({ ...before, signUp: after.signUp }), playerWording(after)];
  return after.players
    .filter(({ id }) => listed.has(id))
    .map((player): ChangeLine => {
      const old = stored.get(player.id);
      const [then, now] = [was(old ?? newPlayer('', player.name)), is(player)];
      const differing = Object.keys(now).filter(
        (key) => versionOf(now[key]?.value) !== versionOf(then[key]?.value),
      );
      const learnt = player.aliases
        .filter((alias) => (old ? !old.aliases.includes(alias) : alias.kind !== 'id'))
        .map((alias) => aliasInWords(player, alias));
      const details = [
        differing.length > 0 && (old ? changesInWords(then, now) : inBrief(now, differing)),
        learnt.length > 0 &&
          say('Remembers that a sheet may list them as {aliases}.', { aliases: anyOf(learnt) }),
      ].filter(isSaid);
      return { state: old ? (details.length > 0 ? 'changed' : 'same') : 'new', title: player.name, details };
    });
}

export function boardChanges(
  before: Tournament,
  after: Tournament,
  listed: ReadonlySet<BoardId>,
): ChangeLine[] {
  const stored = new Map(allBoards(before).map(({ board }) => [board.id, board]));
  return allBoards(after)
    .filter(({ board }) => listed.has(board.id))
    .map(({ round, board }): ChangeLine => {
      const old = stored.get(board.id);
      const variant = variantOf(after, board);
      const title = joined(' · ', [
        say('Round {round}, board {board}', { round: round.number, board: boardCalled(board.name) }),
        describeResult(board.result, variant),
      ]);
      const then = boardWording(after, old ?? newBoard('', '', after.variant, []));
      const now = boardWording(after, board);
      const isSame =
        old && versionOf({ ...old, published: false }) === versionOf({ ...board, published: false });
      const details = [
        seatsInWords(after, board),
        recordedYears(board.result).length > 1 &&
          say('With counts for {years}.', { years: listOf(recordedYears(board.result).map(String)) }),
        versionOf(then) !== versionOf(now) && changesInWords(then, now),
        old &&
          versionOf(old.result) !== versionOf(board.result) &&
          say('Until now: {result}.', { result: resultInWords(old.result, variant) }),
      ];
      return { state: old ? (isSame ? 'same' : 'changed') : 'new', title, details: details.filter(isSaid) };
    });
}

export function sitOutChanges(before: Tournament, after: Tournament): ChangeLine[] {
  return after.rounds.flatMap((round): ChangeLine[] => {
    const answers = findRound(before, round.number)?.attendance;
    const added = attending(round, 'sitting-out').filter((player) => answers?.get(player) !== 'sitting-out');
    if (added.length === 0) return [];
    const title = say('Sitting out round {round}', { round: round.number });
    return [{ state: 'new', title, details: [namesOf(after, added)] }];
  });
}

function isSaid<Said extends Words>(words: Said | false | null | undefined): words is Said {
  return Boolean(words);
}

function changesInWords(then: Wording, now: Wording): Message {
  return asSentence(say('changes {differences}', { differences: describeDifferences(then, now) }));
}

function inBrief(wording: Wording, keys: readonly string[]): Message {
  const parts = Object.entries(wording).filter(([key]) => keys.includes(key));
  return joined(
    ' · ',
    parts.map(([key, { label, value, words }]) => {
      if (value === true) return label;
      if (key === 'email' || key === 'club') return String(value);
      return key === 'status' ? words : say('{part}: {value}', { part: label, value: words });
    }),
  );
}

function playerWording(tournament: Tournament): (player: Player) => Wording {
  const teams = new Map(tournament.teams.flatMap(({ name, players }) => players.map((id) => [id, name])));
  return (player) => ({
    ...playerInWords(player, variantOf(tournament)),
    ...entryInWords(tournament, player),
    status: part(say('the status'), player.status, STATUS_NAMES[player.status]),
    handicap: numberPart(say('the handicap'), player.handicap),
    adjustment: numberPart(say('bonuses and penalties'), adjustmentOf(tournament, player.id)),
    team: textPart(say('the team'), teams.get(player.id) ?? ''),
  });
}

function boardWording(tournament: Tournament, board: Board): Wording {
  return {
    variant: part(say('the variant'), board.variant, named(variantOf(tournament, board).name)),
    scoring: systemPart(tournament, board.scoring),
    multiplier: numberPart(say('the multiplier'), board.multiplier),
    counts: flagPart(say('side game'), !board.counts),
    top: numberPart(say('the places that it decides as the top board'), board.top?.decides ?? null),
  };
}

function seatsInWords(tournament: Tournament, board: Board): Message {
  const variant = variantOf(tournament, board);
  const seats = calledSeats(tournament, board).map(({ seat, power, powerName }) => {
    const facts = [
      lastCounts(board.result)?.[power ?? '']?.toString(),
      power !== null && describeElimination(board.result, variant, power),
      ...seat.replacements.map(({ player, year }) =>
        say('{player} from {year}', { player: playerName(tournament, player), year }),
      ),
      seat.override && say('{score} points, set by the director', { score: seat.override.score }),
    ].filter(isSaid);
    const name = say('{power}: {name}', { power: powerName, name: nameOrNobody(tournament, seat.player) });
    return facts.length > 0 ? joined('', [name, ' (', listOf(facts), ')']) : name;
  });
  return joined(' · ', seats);
}
