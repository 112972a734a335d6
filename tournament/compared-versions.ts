// How two versions of one event differ, for a director who must choose between them.

import { lastCounts } from '../diplomacy/result.ts';
import { capitalised, joined, listOf, type Message, say, type Words } from '../words/message.ts';
import type { Archive } from './archive.ts';
import { boardStatus, boardTitle, calledSeats, tableTitle } from './board-call.ts';
import { allBoards } from './lookup.ts';
import { ROUND_STATE_NAMES } from './round.ts';
import { rulesInWords } from './setup/rules-in-words.ts';
import { versionOf } from './version.ts';

export interface Difference {
  readonly what: Words;
  readonly first: Words;
  readonly second: Words;
}

interface Part {
  readonly what: Words;
  /** What is compared. */
  readonly facts: unknown;
  /** What is shown of it. */
  readonly words: Words;
}

const ABSENT = say('Not there');
const IN_DETAIL = say('Differs in some detail');

export function differences(first: Archive, second: Archive): Difference[] {
  const [ours, theirs] = [partsOf(first), partsOf(second)];
  return [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((key) => {
    const [one, other] = [ours.get(key), theirs.get(key)];
    if (versionOf([one?.facts]) === versionOf([other?.facts])) return [];
    const isAlike = versionOf([one?.words]) === versionOf([other?.words]);
    const what = one?.what ?? other?.what ?? '';
    return [{ what, first: one?.words ?? ABSENT, second: isAlike ? IN_DETAIL : (other?.words ?? ABSENT) }];
  });
}

function partsOf({ tournament, games, clocks, screens, logo }: Archive): Map<string, Part> {
  const {
    slug: _slug,
    retiredIds: _ids,
    name,
    venue,
    rules,
    players,
    rounds,
    reports,
    awards,
    adjustments,
    teams,
    rulings,
    announced,
    locked,
    droppedReports: _dropped,
    erasures: _erasures,
    about,
    contact,
    timeZone,
    signUp,
    fees,
    bulletins,
    ...rest
  } = tournament;
  const counted = (what: Message, facts: readonly unknown[]): Part => ({
    what,
    facts,
    words: String(facts.length),
  });
  const parts: Record<string, Part> = {
    name: { what: say('Name'), facts: [name, venue], words: joined(', ', [name, venue]) },
  };
  for (const [id, { label, value, words }] of Object.entries(rulesInWords(tournament, rules)))
    parts[`rule ${id}`] = { what: capitalised(label), facts: value, words };
  for (const player of players)
    parts[`player ${player.id}`] = {
      what: say('Player'),
      facts: { ...player, person: null },
      words: joined(', ', [
        player.name,
        player.club,
        player.email,
        player.paid && say('Paid'),
        player.status === 'withdrawn' && say('Withdrawn'),
      ]),
    };
  for (const round of rounds)
    parts[`round ${round.number}`] = {
      what: say('Round {round}', { round: round.number }),
      facts: { ...round, boards: null, way: null, attendance: [...round.attendance].sort() },
      words: say('{state}, with {count, plural, one {# answer} other {# answers}} at roll call', {
        state: ROUND_STATE_NAMES[round.state],
        count: round.attendance.size,
      }),
    };
  for (const { board } of allBoards(tournament)) {
    const counts = lastCounts(board.result);
    const seats = calledSeats(tournament, board).map(({ name, power }) =>
      joined(' ', [name, counts && power && `(${counts[power]})`]),
    );
    parts[`board ${board.id}`] = {
      what: boardTitle(board),
      facts: board,
      words: joined('. ', [
        tableTitle(board),
        board.timeCalled && say('Time has been called'),
        board.votes.length > 0 &&
          say('{count, plural, one {# vote} other {# votes}}', { count: board.votes.length }),
        joined(': ', [boardStatus(tournament, board), listOf(seats)]),
      ]),
    };
    const game = games[board.id];
    if (game?.length)
      parts[`game ${board.id}`] = counted(
        say('{board}: entries in its recorded game', { board: boardTitle(board) }),
        game,
      );
  }
  return new Map(
    Object.entries({
      ...parts,
      page: {
        what: say('Event page, sign-up or fees'),
        facts: [about, contact, timeZone, signUp, fees],
        words: '–',
      },
      bulletins: counted(say('Announcements'), bulletins),
      reports: counted(say('Waiting reports'), reports),
      awards: counted(say('Awards'), awards),
      adjustments: counted(say('Bonuses and penalties'), adjustments),
      teams: counted(say('Teams'), teams),
      clocks: counted(say('Clocks'), clocks),
      rulings: counted(say('Rulings'), rulings),
      announced: counted(say('Ceremony'), announced),
      screens: counted(say('Projector'), screens),
      logo: counted(say('Logo'), logo === null ? [] : [logo]),
      locked: { what: say('Locked'), facts: locked, words: locked ? say('Yes') : say('No') },
      rest: { what: say('Language, variants, own scoring, or pairs kept apart'), facts: rest, words: '–' },
    }),
  );
}
