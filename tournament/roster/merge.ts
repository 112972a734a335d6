import { type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { type Board, boardPlayers } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer } from '../editing.ts';
import type { Player, PlayerId } from '../player.ts';
import type { Round } from '../round.ts';
import type { Pair, Tournament } from '../tournament.ts';
import { LIMITS } from '../validity/faults.ts';
import { pairKey } from '../validity/players.ts';
import { knownAs, remembering } from './aliases.ts';
import { sharedBoards } from './apart.ts';
import { handedOver } from './references.ts';

interface Merge {
  readonly keep: PlayerId;
  readonly drop: PlayerId;
}

/** For one person who was registered twice: everything of `drop` becomes `keep`'s. */
export function mergePlayers(tournament: Tournament, merge: Merge): Outcome {
  const keep = needPlayer(tournament, merge.keep, 'keep');
  if (!keep.ok) return keep;
  const drop = needPlayer(tournament, merge.drop, 'drop');
  if (!drop.ok) return drop;
  if (merge.keep === merge.drop) {
    return refuse(
      'same-player',
      'drop',
      say('{name} is chosen twice. Choose two different entries.', { name: keep.value.name }),
    );
  }
  const [shared] = sharedBoards(tournament, [merge.keep, merge.drop]);
  if (shared) {
    return refuse(
      'shared-board',
      'drop',
      say(
        '{name} and {duplicate} both have a seat on board {board}, so they cannot be one person. If they are, correct that board first.',
        { name: keep.value.name, duplicate: drop.value.name, board: boardCalled(shared.board.name) },
      ),
    );
  }
  const players = tournament.players
    .filter((player) => player.id !== merge.drop)
    .map((player) =>
      player.id === merge.keep ? remembering(combined(player, drop.value), knownAs(drop.value)) : player,
    );
  const rounds = tournament.rounds.map((round) => mergedRound(round, merge));
  return changed(
    'merge-players',
    say('Merged {duplicate} into {name}', { duplicate: drop.value.name, name: keep.value.name }),
    handedOver(
      { ...tournament, players, rounds, apart: mergedPairs(tournament.apart, merge) },
      merge.drop,
      merge.keep,
    ),
    [
      ...tournament.rounds.flatMap((round) => twoBoardWarnings(round, merge, keep.value.name)),
      ...lossWarnings(tournament, keep.value, drop.value),
    ],
  );
}

function combined(keep: Player, drop: Player): Player {
  return {
    ...keep,
    email: keep.email || drop.email,
    club: keep.club || drop.club,
    wdrId: keep.wdrId || drop.wdrId,
    // Withdrawing one of two entries is how a director first gets a duplicate out of the way.
    status: drop.status === 'registered' || keep.status === 'pending' ? drop.status : keep.status,
    paid: keep.paid || drop.paid,
    unranked: keep.unranked || drop.unranked,
    newcomer: keep.newcomer || drop.newcomer,
    recorder: keep.recorder || drop.recorder,
    declinesTopBoard: keep.declinesTopBoard || drop.declinesTopBoard,
    declinesCut: keep.declinesCut || drop.declinesCut,
    note: [...[...new Set([keep.note, drop.note])].join(' ').trim()].slice(0, LIMITS.reasonLength).join(''),
    table: keep.table || drop.table,
    preferences: keep.preferences.length > 0 ? keep.preferences : drop.preferences,
    handicap: keep.handicap || drop.handicap,
    person: keep.person ?? drop.person,
    plans: keep.plans ?? drop.plans,
    answers: { ...drop.answers, ...keep.answers },
    fee: keep.fee || drop.fee,
    amountPaid: drop.amountPaid === null ? keep.amountPaid : (keep.amountPaid ?? 0) + drop.amountPaid,
    paidBy: keep.paidBy || drop.paidBy,
    language: keep.language ?? drop.language,
    queued: drop.status === 'pending' ? keep.queued : null,
  };
}

/** Where the two entries disagree, the one that is kept prevails. */
function* lossWarnings({ teams }: Tournament, keep: Player, drop: Player): Iterable<Problem> {
  const [kept, left] = [keep, drop].map(({ id }) => teams.find(({ players }) => players.includes(id)));
  if (kept && left && kept !== left) {
    yield problem(
      'team-left',
      '',
      say('{name} stays in {team}, so {other} has one player fewer. Check the teams.', {
        name: keep.name,
        team: kept.name,
        other: left.name,
      }),
    );
  }
  if (keep.handicap && drop.handicap && keep.handicap !== drop.handicap) {
    yield problem(
      'handicap-lost',
      '',
      say('{name} keeps a handicap of {handicap}, not {other}. Check it.', {
        name: keep.name,
        handicap: keep.handicap,
        other: drop.handicap,
      }),
    );
  }
  if (keep.amountPaid && drop.amountPaid)
    yield problem(
      'paid-twice',
      '',
      say('Both entries had a payment, so the two were added. Check what {name} has paid.', {
        name: keep.name,
      }),
    );
  if (keep.linkShown && drop.email !== '')
    yield problem(
      'link-in-doubt',
      '',
      say(
        'The link of {name} was shown to whoever signed up. Unless you know that it was them, replace it on their page.',
        { name: keep.name },
      ),
    );
  if (keep.person && drop.person && keep.person !== drop.person) {
    yield problem(
      'link-lost',
      '',
      say('The two entries were linked to different people. Check the link of {name}.', { name: keep.name }),
    );
  }
}

function renamed(id: PlayerId, { keep, drop }: Merge): PlayerId {
  return id === drop ? keep : id;
}

function mergedPairs(apart: readonly Pair[], merge: Merge): readonly Pair[] {
  if (!apart.some((pair) => pair.includes(merge.drop))) return apart;
  const pairs = apart
    .map(([first, second]): Pair => [renamed(first, merge), renamed(second, merge)])
    .filter(([first, second]) => first !== second);
  return [...new Map(pairs.map((pair) => [pairKey(pair), pair])).values()];
}

function mergedRound(round: Round, merge: Merge): Round {
  const answer = round.attendance.get(merge.drop);
  if (!answer && !isSeated(round, merge.drop)) return round;
  const attendance = new Map(round.attendance);
  attendance.delete(merge.drop);
  if (answer && !attendance.has(merge.keep)) attendance.set(merge.keep, answer);
  return { ...round, attendance, boards: round.boards.map((board) => mergedBoard(board, merge)) };
}

function mergedBoard(board: Board, merge: Merge): Board {
  if (!boardPlayers(board).includes(merge.drop)) return board;
  const rename = (id: PlayerId): PlayerId => renamed(id, merge);
  const seats = board.seats.map((seat) => ({
    ...seat,
    player: seat.player === null ? null : rename(seat.player),
    replacements: seat.replacements.map((replacement) => ({
      ...replacement,
      player: rename(replacement.player),
    })),
  }));
  const top = board.top && {
    ...board.top,
    seeds: board.top.seeds.map(rename),
    pickOrder: board.top.pickOrder.map(rename),
  };
  return { ...board, seats, top };
}

function isSeated(round: Round, id: PlayerId): boolean {
  return round.boards.some((board) => boardPlayers(board).includes(id));
}

function twoBoardWarnings(round: Round, { keep, drop }: Merge, name: string): Problem[] {
  if (!isSeated(round, keep) || !isSeated(round, drop)) return [];
  return [
    problem(
      'two-boards',
      '',
      say(
        '{name} now has more than one board in round {round}. If the two were different people, undo this in the history.',
        { name, round: round.number },
      ),
    ),
  ];
}
