import { allOf, decimal, joined, type Message, say, sayAs } from '../../words/message.ts';
import type { CutRule, Rules, Secrecy, TieBreakId, TopBoardRule, TopBoardTies, TotalRule } from '../rules.ts';
import { STAGE_NAMES } from '../stages/stage.ts';
import { percentOf } from '../standings/figures.ts';
import { tieBreaksOf } from '../standings/tie-breaks.ts';
import { selectionMethod } from '../top-board/methods.ts';
import type { Tournament } from '../tournament.ts';
import { flagPart, listPart, NONE, numberPart, part, systemPart, type Wording } from './differences.ts';

export const TIES_NAMES: Readonly<Record<TopBoardTies, Message>> = {
  'later-picker': say('the later pick'),
  'higher-seed': say('the higher seed'),
  'higher-total': say('the higher total'),
};

const SECRECY_WORDS: Readonly<Record<Secrecy, Message>> = {
  live: sayAs('standings', 'live'),
  frozen: sayAs('standings', 'frozen'),
  hidden: sayAs('standings', 'hidden'),
};

export function rulesInWords(tournament: Tournament, rules: Rules): Wording {
  const { total, votes, twoBoards, tieBreaks, bestCountry, gameDelay, topBoard, cut, rankings, roundLimit } =
    rules;
  const all = sayAs('the value of a setting', 'all');
  return {
    scoring: systemPart(tournament, rules.scoring),
    ...totalParts(total),
    twoBoards: part(
      say('the result on two boards'),
      twoBoards,
      twoBoards === 'best' ? say('the better game') : say('the sum'),
    ),
    sitOutPoints: numberPart(say('the score for sitting out'), rules.sitOutPoints),
    tieBreaks: tieBreaksPart(tieBreaks),
    bestCountry: part(
      say('the measure for best countries'),
      bestCountry,
      bestCountry === 'score' ? say('score') : say('centres'),
    ),
    secrecy: part(say('the standings'), rules.secrecy, SECRECY_WORDS[rules.secrecy]),
    lastYear: numberPart(say('the last year'), rules.lastYear),
    topBoard: part(
      say('the top board'),
      topBoard && [topBoard.decides, topBoard.method],
      topBoardInWords(topBoard),
    ),
    topBoardTies: part(
      say('ties on the top board'),
      topBoard?.ties ?? null,
      topBoard?.ties ? TIES_NAMES[topBoard.ties] : say('as the method has it'),
    ),
    topBoardBy: rankingPart(say('what gives the seeds'), rules, topBoard?.qualifyBy ?? null),
    topBoardYear: numberPart(say('the top board’s last year'), topBoard?.lastYear ?? null),
    cut: part(STAGE_NAMES.cut, cut && [cut.afterRound, cut.players, cut.multiplier], cutInWords(cut)),
    cutBy: rankingPart(say('what gives the cut'), rules, cut?.qualifyBy ?? null),
    rankings: part(
      say('the further rankings'),
      rankings,
      rankings.length > 0 ? allOf(rankings.map(({ name }) => name)) : NONE,
    ),
    mostRounds: numberPart(say('the most rounds for one player'), roundLimit?.most ?? null),
    limitThrough: numberPart(say('the last round of the limit'), roundLimit?.throughRound ?? null),
    bestCountrySkipsLosses: flagPart(
      say('passing over lost games for best countries'),
      rules.bestCountrySkipsLosses,
    ),
    concedesToLeader: flagPart(say('concessions only to a leader'), votes.concedesToLeader),
    openAfter: numberPart(say('the failed votes after which votes are not secret'), votes.openAfter),
    teamPowers: flagPart(say('different powers for team-mates'), rules.teamPowers),
    sitOutOnce: flagPart(say('points for the first sit-out only'), rules.sitOutOnce),
    bestCountryOnTopBoard: flagPart(say('best countries on the top board'), rules.bestCountryOnTopBoard),
    handicapsRevealed: flagPart(say('public handicaps'), rules.handicapsRevealed),
    dias: flagPart(say('draws including all survivors'), votes.dias),
    earliestYear: numberPart(say('the first year for votes'), votes.earliestYear, sayAs('a year', 'any')),
    leastToConcede: numberPart(say('the fewest centres for a concession'), votes.leastToConcede),
    tellsVetoes: flagPart(say('showing the number of vetoes'), votes.tellsVetoes),
    passesOnCentres: numberPart(say('the centres that pass a vote'), votes.passesOnCentres, all),
    trustsReports: flagPart(say('trust in reports'), rules.trustsReports),
    selfRegistration: flagPart(say('self-registration'), rules.selfRegistration),
    phoneCheckIn: flagPart(say('checking in by phone'), rules.phoneCheckIn),
    signUpGuaranteesSeat: flagPart(say('a guaranteed seat for signing up'), rules.signUpGuaranteesSeat),
    gameDelay: part(
      say('the delay on recorded games'),
      gameDelay,
      gameDelay === null
        ? say('until they end')
        : say('{count, plural, one {# year} other {# years}}', { count: gameDelay }),
    ),
    teamGames: numberPart(say('the games that count for a team'), rules.teamGames, all),
    jointWinWorth: numberPart(say('the value of a joint win'), rules.jointWinWorth),
  };
}

export function totalParts({
  over,
  weights,
  weightsFrom,
  rest,
  restAs,
  divideByGamesPlus,
}: TotalRule): Wording {
  const steps = weightsFrom.map((step) =>
    say('{weights} from {results} results', { weights: inPercent(step.weights), results: step.results }),
  );
  return {
    over: part(say('what a total adds up'), over, over === 'rounds' ? say('rounds') : say('games')),
    weights: part(say('the results that count'), [weights, rest], countedInWords(weights, rest)),
    weightsFrom: part(
      say('the percentages with more results'),
      weightsFrom,
      steps.length > 0 ? allOf(steps) : NONE,
    ),
    restAs: flagPart(say('averaging further results'), restAs === 'average'),
    divideByGamesPlus: numberPart(
      say('what is added to the games to divide by'),
      divideByGamesPlus,
      say('no division'),
    ),
  };
}

export function tieBreaksPart(ids: readonly TieBreakId[] | null): Wording[string] {
  const label = say('the tie-breaks');
  return ids
    ? listPart(
        label,
        ids,
        tieBreaksOf(ids).map(({ inSentence }) => inSentence),
      )
    : part(label, null, say('the tournament’s'));
}

/** "all", "the best 3" or "100 / 80% and 40% of the rest" */
function countedInWords(weights: readonly number[], rest: number): Message {
  const percent = percentOf(rest);
  if (weights.length === 0)
    return rest === 1 ? sayAs('the value of a setting', 'all') : say('{percent}% of each', { percent });
  const first = weights.every((weight) => weight === 1)
    ? say('{count, plural, one {the best one} other {the best #}}', { count: weights.length })
    : inPercent(weights);
  return rest === 0 ? first : say('{first} with {percent}% of the rest', { first, percent });
}

function inPercent(weights: readonly number[]): Message {
  if (weights.length === 0) return NONE;
  return say('{percent}%', {
    percent: joined(
      ' / ',
      weights.map((weight) => decimal(percentOf(weight))),
    ),
  });
}

function rankingPart(label: Message, { rankings }: Rules, id: string | null): Wording[string] {
  return part(label, id, rankings.find((ranking) => ranking.id === id)?.name ?? say('the standings'));
}

function cutInWords(cut: CutRule | null): Message {
  if (!cut) return NONE;
  return say('{players} players after round {round}, at {percent}%', {
    players: cut.players,
    round: cut.afterRound,
    percent: percentOf(cut.multiplier),
  });
}

function topBoardInWords(rule: TopBoardRule | null): Message {
  return rule
    ? say('one deciding {places, plural, one {# place} other {# places}} (selection: {method})', {
        places: rule.decides,
        method: selectionMethod(rule.method).name,
      })
    : NONE;
}
