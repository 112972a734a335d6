// How games run and end, and what players are shown.

import { allOf, capitalised, type Message, moment, say, sentences } from '../../words/message.ts';
import { boardCalled } from '../board-name.ts';
import type { Clock, ClockEnd, ClockPlan, ClockScope } from '../clock/clock.ts';
import { allBoards, findBoard, findRound, findTopBoard, variantOf } from '../lookup.ts';
import { isCalled } from '../round.ts';
import type { Secrecy, VoteRules } from '../rules.ts';
import type { PublicTournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { describeVotesByName } from '../votes/by-name.ts';
import { type RuleSection, ruleSection } from './section.ts';

export function endingRules(tournament: PublicTournament): RuleSection {
  const { rules, rounds } = tournament;
  const { winningCount } = variantOf(tournament);
  const finalYear = findTopBoard(tournament) ? null : (rules.topBoard?.lastYear ?? null);
  const boards = allBoards(tournament).filter(({ round, board }) => isCalled(round, board));
  return ruleSection(say('How games end'), [
    sentences(
      winningCount !== null && say('A power with {centres} centres wins.', { centres: winningCount }),
      rules.lastYear === null
        ? say('There is no general last year.')
        : say('Games end after {year}.', { year: rules.lastYear }),
      ...rounds.map(
        ({ number, lastYear: year }) =>
          year !== null && say('Games in round {round} end after {year}.', { round: number, year }),
      ),
      finalYear !== null && say('The top board ends after {year}.', { year: finalYear }),
      ...boards.map(
        ({ board: { name, lastYear: year } }) =>
          year !== null && say('Board {board} ends after {year}.', { board: boardCalled(name), year }),
      ),
      say('When time is called, the last completed fall counts.'),
    ),
    ...voteRules(rules.votes),
  ]);
}

function voteRules(votes: VoteRules): Message[] {
  const { earliestYear, passesOnCentres, leastToConcede } = votes;
  return [
    sentences(
      passesOnCentres === null
        ? say('A draw or a concession needs the vote of every survivor.')
        : say('A draw or a concession passes when those in favour hold {centres} centres.', {
            centres: passesOnCentres,
          }),
      earliestYear !== null && say('There is no vote before {year}.', { year: earliestYear }),
      votes.dias ? say('A draw includes all survivors.') : say('A draw need not include all survivors.'),
      leastToConcede > 1 &&
        say('A concession goes only to a power with {centres} centres or more.', { centres: leastToConcede }),
      votes.concedesToLeader && say('At this event a concession goes only to a leader.'),
    ),
    sentences(
      votes.openAfter !== 0 &&
        (votes.tellsVetoes
          ? say('Votes are secret, but the number of vetoes is told.')
          : say('Votes are secret, and so is the number of vetoes.')),
      describeVotesByName(votes),
    ),
  ];
}

/** A secret end is told by its window alone, even after it has passed. */
export function clockRules(tournament: PublicTournament, clocks: readonly Clock[]): RuleSection {
  const told = clocks.flatMap(({ scope, plan, end }) => {
    const where = placeOf(tournament, scope);
    return where ? { where, rule: sentences(planInWords(plan), endInWords(end, tournament.timeZone)) } : [];
  });
  const alike = new Map(told.map(({ rule }) => [versionOf(rule), rule]));
  const passages = [...alike].map(([key, rule]) => {
    const places = told.filter((one) => versionOf(one.rule) === key).map(({ where }) => where);
    return say('{label}: {working}', { label: capitalised(allOf(places)), working: rule });
  });
  return ruleSection(
    say('The clock'),
    passages.length > 0 ? passages : [say('No clock has been set up. The director says when time is up.')],
  );
}

function placeOf(tournament: PublicTournament, scope: ClockScope): Message | null {
  if ('round' in scope)
    return findRound(tournament, scope.round) ? say('round {round}', { round: scope.round }) : null;
  const placed = findBoard(tournament, scope.board);
  return placed && isCalled(placed.round, placed.board)
    ? say('board {board}', { board: boardCalled(placed.board.name) })
    : null;
}

function planInWords(plan: ClockPlan): Message {
  const minutes = (count: number): Message =>
    say('{count, plural, one {# minute} other {# minutes}}', { count });
  const pause = { time: minutes(plan.breakMinutes) };
  return sentences(
    say('Players have {spring} to talk in spring, and {fall} in fall.', {
      spring: minutes(plan.springMinutes),
      fall: minutes(plan.fallMinutes),
    }),
    plan.firstSpringExtraMinutes > 0 &&
      say('The first spring has {time} more.', { time: minutes(plan.firstSpringExtraMinutes) }),
    plan.writingMinutes > 0 &&
      say('Writing orders then takes {time}.', { time: minutes(plan.writingMinutes) }),
    plan.adjudicationMinutes > 0 &&
      say('Adjudication takes {time}.', { time: minutes(plan.adjudicationMinutes) }),
    plan.breakMinutes > 0 &&
      (plan.breakAfter === 'every-year'
        ? say('There is a break of {time} after each year.', pause)
        : say('There is a break of {time} after {years}.', {
            ...pause,
            years: allOf(plan.breakAfter.map(String)),
          })),
    plan.runsOn
      ? say('The clock does not stop between seasons.')
      : say('The clock is started again for each season.'),
  );
}

function endInWords(end: ClockEnd, zone: string | null): Message {
  switch (end.type) {
    case 'none':
      return say('Play ends when the director calls time.');
    case 'last-year':
      return say('The clock ends after {year}.', { year: end.year });
    case 'instant':
      return say('Time is called at {time}.', { time: moment(end.at, 'time', zone) });
    case 'secret':
      return say('Time is called at a secret moment between {from} and {until}.', {
        from: moment(end.from, 'time', zone),
        until: moment(end.until, 'time', zone),
      });
  }
}

const SECRECY_RULES: Readonly<Record<Secrecy, Message>> = {
  live: say('Results and standings are public as they come in. A game in play is scored as if it ended now.'),
  frozen: say(
    'Results and standings are public once their round has finished. Until then, players see only their own board.',
  ),
  hidden: say('Results and standings are hidden until the ceremony. Players see only their own boards.'),
};

export const GUARANTEED_SEAT = say(
  'Signing up for a round beforehand guarantees a seat in it, to those who are at its roll call.',
);

export function secrecyRules({ rules }: PublicTournament): RuleSection {
  const years = rules.gameDelay;
  return ruleSection(say('What is public'), [
    SECRECY_RULES[rules.secrecy],
    years === null
      ? say('A recorded game is shown only after it has ended.')
      : say(
          '{years, plural, =0 {A recorded game is shown as it is played,} one {A recorded game is shown # game year late,} other {A recorded game is shown # game years late,}} if its results are public.',
          { years },
        ),
    rules.handicapsRevealed
      ? say('Any handicaps are public.')
      : say('Any handicaps are secret until the director reveals them.'),
    rules.phoneCheckIn
      ? say('Players may check in from their phones during each roll call.')
      : say('Players check in at the director’s desk for each round.'),
    rules.signUpGuaranteesSeat && GUARANTEED_SEAT,
    rules.selfRegistration && say('Players may register themselves, and the director approves each one.'),
  ]);
}
