// How games become totals, ranks and awards.
import { allOf, type Message, say, sentences } from '../../words/message.ts';
import { findTopBoard, variantOf } from '../lookup.ts';
import type { PublicRules, RoundLimit } from '../rules.ts';
import { plannedFinalRound } from '../stages/stage.ts';
import { describeCut, describeRanking, describeRules, sitOutsInWords } from '../standings/describe-rules.ts';
import { describeTeams } from '../standings/describe-teams.ts';
import { describeTotal } from '../standings/describe-total.ts';
import { findRanking } from '../standings/rankings.ts';
import { tieBreaksFor } from '../standings/tie-break-order.ts';
import type { TieBreak } from '../standings/tie-breaks.ts';
import { workedTotal } from '../standings/worked-total.ts';
import { describeMethod } from '../top-board/methods.ts';
import type { PublicTournament } from '../tournament.ts';
import { type RuleSection, ruleSection } from './section.ts';

export function totalRules(tournament: PublicTournament): RuleSection {
  const { rules, rounds } = tournament;
  if (variantOf(tournament).rotation) return ruleSection(say('Totals'), [describeRules(tournament)]);
  return ruleSection(say('Totals'), [
    say('There {rounds, plural, one {is # round} other {are # rounds}}.', { rounds: rounds.length }),
    rules.roundLimit && limitInWords(rules.roundLimit),
    describeTotal(rules.total, rounds),
    rounds.length > 1 && workedTotal(rules.total, rounds),
    twoBoardsInWords(rules),
    sitOutsInWords(rules) ?? say('Sitting out scores nothing.'),
    mayHaveExtras(tournament) &&
      say('Any bonus, penalty or handicap is added last, and is neither weighted nor divided.'),
  ]);
}

/** Goes only by what is public, so that the sentence gives away no hidden penalty or secret handicap. */
function mayHaveExtras({ rules, adjustments, players }: PublicTournament): boolean {
  const hasHandicaps = rules.handicapsRevealed && players.some(({ handicap }) => handicap !== 0);
  return rules.secrecy === 'hidden' || adjustments.length > 0 || hasHandicaps;
}

function limitInWords({ most, throughRound: round }: RoundLimit): Message {
  return round === null
    ? say(
        'Nobody plays more than {most, plural, one {# round} other {# rounds}}. The top board is not counted.',
        { most },
      )
    : say('Nobody plays more than {most} of rounds 1 to {round}. The top board is not counted.', {
        most,
        round,
      });
}

function twoBoardsInWords({ total, twoBoards }: PublicRules): Message {
  if (total.over === 'games') return say('Someone who plays two boards in a round has two results.');
  return twoBoards === 'sum'
    ? say('Two boards in a round are added together.')
    : say('Of two boards in a round, the better one counts.');
}

export function tieRules(tournament: PublicTournament): RuleSection {
  const tieBreaks = tieBreaksFor(tournament);
  const meaningOf = ({ name, meaning }: TieBreak, index: number): Message =>
    say('{number}. {name}. {meaning}', { number: index + 1, name, meaning });
  return ruleSection(
    say('Tie-breaks'),
    tieBreaks.length === 0
      ? [say('Equal totals share a rank.')]
      : [
          say('Equal totals are parted by these, in order. Players who are still level share a rank.'),
          ...tieBreaks.map(meaningOf),
        ],
  );
}

export function cutRules(tournament: PublicTournament): RuleSection {
  const { cut } = tournament.rules;
  return ruleSection(
    say('The cut'),
    cut
      ? [
          sentences(describeCut(tournament), say('The others play on.')),
          qualifyingInWords(tournament, cut.qualifyBy),
        ]
      : [],
  );
}

/** Once the board exists it has the last word, since a rule that changes later leaves its method alone. */
export function finalRules(tournament: PublicTournament): RuleSection {
  const rule = tournament.rules.topBoard;
  const placed = findTopBoard(tournament);
  const top = placed?.board.top ?? rule;
  if (!top) return ruleSection(say('The top board'), []);
  const round = placed?.round.number ?? plannedFinalRound(tournament);
  return ruleSection(say('The top board'), [
    sentences(
      say('The leading {seats} play a final in round {round}.', {
        seats: variantOf(tournament).sides.length,
        round,
      }),
      say(
        '{places, plural, =1 {It decides first place, whatever the totals.} other {It decides the first # places, whatever the totals.}}',
        { places: top.decides },
      ),
      say('Its scores also count like any other board’s.'),
    ),
    qualifyingInWords(tournament, rule?.qualifyBy ?? null),
    sentences(say('Its order is a winner, then centres, then later elimination.'), describeMethod(top)),
  ]);
}

function qualifyingInWords(tournament: PublicTournament, id: string | null): Message {
  const ranking = findRanking(tournament, id);
  return sentences(
    ranking
      ? say('Players qualify by the ranking “{name}”.', { name: ranking.name })
      : say('Players qualify by the standings before that round.'),
    say(
      'If someone declines, the next player moves up. The director settles a tie that the tie-breaks leave, by choice or at random.',
    ),
  );
}

export function rankingRules(tournament: PublicTournament): RuleSection {
  return ruleSection(
    say('Further rankings'),
    tournament.rules.rankings.map((ranking) =>
      say('{label}: {working}', { label: ranking.name, working: describeRanking(tournament, ranking) }),
    ),
  );
}

export function awardRules(tournament: PublicTournament): RuleSection {
  const { rules, rounds, teams, awards } = tournament;
  const own = awards.filter(({ power }) => power === null).map(({ name }) => name);
  const hasFinal = rules.topBoard !== null || findTopBoard(tournament) !== undefined;
  const hasTeams = teams.length > 0 || rounds.some(({ teamRound }) => teamRound);
  return ruleSection(say('Awards'), [
    sentences(
      rules.bestCountry === 'score'
        ? say('Each best country goes to the highest score as that power, then to the most centres.')
        : say('Each best country goes to the most centres as that power, then to the highest score.'),
      hasFinal &&
        (rules.bestCountryOnTopBoard
          ? say('The top board counts for it.')
          : say('The top board does not count for it.')),
      rules.bestCountrySkipsLosses && say('A game lost to a solo or a concession does not count for it.'),
    ),
    hasTeams &&
      sentences(
        describeTeams(tournament),
        rules.teamPowers && say('In a team round, no two team-mates play the same power.'),
      ),
    ...rules.rankings
      .filter(({ awarded }) => awarded > 0)
      .map(({ name, awarded }) =>
        say(
          '{awarded, plural, =1 {The winner of the ranking “{name}” gets an award.} other {The first # in the ranking “{name}” get an award.}}',
          { name, awarded },
        ),
      ),
    own.length > 0 && say('Other awards: {names}.', { names: allOf(own) }),
    say('An unranked player plays and scores, but takes no rank and no award.'),
  ]);
}
