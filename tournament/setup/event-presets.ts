// The rules of real events, as far as they are known. Each description says what is known; the rest are Topboard's usual settings.

import type { Message, Render } from '../../words/message.ts';
import { say, sentences } from '../../words/message.ts';
import { GUARANTEED_SEAT } from '../rulebook/play.ts';
import { DEFAULT_RULES, type FurtherRanking, type Rules, USUAL_TOP_BOARD } from '../rules.ts';
import { bestOf, weighing } from './common-totals.ts';
import type { Preset } from './preset.ts';

const RANKING = { tieBreaks: null, throughRound: null, awarded: 1 };

/** `render` gives the names of further rankings, which are stored as text, in the director's language. */
export function eventPresets(render: Render): Preset[] {
  const ranking = (
    id: string,
    name: Message,
    parts: Pick<FurtherRanking, 'total'> & Partial<FurtherRanking>,
  ): FurtherRanking => ({ id, name: render(name), ...RANKING, ...parts });
  const qualifyingAtLess: Rules = {
    ...DEFAULT_RULES,
    total: weighing([1, 1, 0.8, 0.4]),
    rankings: [
      ranking('qualification', say('Qualification'), {
        total: weighing([1, 0.8, 0.4]),
        throughRound: 4,
        awarded: 0,
      }),
    ],
    topBoard: { ...USUAL_TOP_BOARD, qualifyBy: 'qualification' },
  };
  const qualifyingInWords = say(
    'Players qualify for the final at 100%, 80% and 40%. The final ranking is at 100%, 100%, 80% and 40%.',
  );
  return [
    {
      id: 'world-2025',
      name: say('World championship, as at {year}', { year: 2025 }),
      description: say(
        'The best two of rounds 1 to 3, plus round 4. The leading 21 play round 4 among themselves, at 150%. Ties go by best game, head to head, total centres, then the dropped round.',
      ),
      rules: {
        ...DEFAULT_RULES,
        total: bestOf(2),
        tieBreaks: ['best-game', 'head-to-head', 'total-centres', 'dropped-results'],
        cut: { afterRound: 3, players: 21, multiplier: 1.5, qualifyBy: null },
      },
      rounds: 4,
      lastRound: { alwaysCounts: true },
    },
    {
      id: 'world-2023',
      name: say('World championship, as at its draft rules of {year}', { year: 2023 }),
      description: say('Ties on the top board go to the higher total in the tournament.'),
      rules: { ...DEFAULT_RULES, topBoard: { ...USUAL_TOP_BOARD, ties: 'higher-total' } },
      rounds: 4,
    },
    {
      id: 'world-2019',
      name: say('World championship, as at {year}', { year: 2019 }),
      description: sentences(qualifyingInWords, GUARANTEED_SEAT),
      rules: { ...qualifyingAtLess, signUpGuaranteesSeat: true },
      rounds: 5,
    },
    {
      id: 'world-2018',
      name: say('World championship, as at {year}', { year: 2018 }),
      description: say('Nobody plays more than three of the four preliminary rounds.'),
      rules: { ...DEFAULT_RULES, roundLimit: { most: 3, throughRound: 4 }, topBoard: USUAL_TOP_BOARD },
      rounds: 5,
    },
    {
      id: 'european-2016',
      name: say('European championship, as at {year}', { year: 2016 }),
      description: qualifyingInWords,
      rules: qualifyingAtLess,
      rounds: 5,
    },
    {
      id: 'world-2012',
      name: say('World championship, as at {year}', { year: 2012 }),
      description: say(
        'The top board decides one title. The best three of five rounds decide two others, which share one ranking here.',
      ),
      rules: {
        ...DEFAULT_RULES,
        total: bestOf(3),
        topBoard: USUAL_TOP_BOARD,
        rankings: [ranking('best-three', say('Best three rounds'), { total: bestOf(3), throughRound: 5 })],
      },
      rounds: 5,
    },
    {
      id: 'french-championship',
      name: say('French championship, year not known'),
      description: say(
        'The final has its own last year. Both years here are examples: 1907 for the rounds, and 1909 for the final.',
      ),
      rules: { ...DEFAULT_RULES, lastYear: 1907, topBoard: { ...USUAL_TOP_BOARD, lastYear: 1909 } },
      rounds: 4,
    },
    {
      id: 'dixiecon',
      name: say('{event}, year not known', { event: 'DixieCon' }),
      description: say('DixieCon scoring. A concession must go to a leader.'),
      rules: {
        ...DEFAULT_RULES,
        scoring: 'dixie',
        votes: { ...DEFAULT_RULES.votes, concedesToLeader: true },
      },
      rounds: 3,
    },
    {
      id: 'manorcon',
      name: say('{event}, year not known', { event: 'ManorCon' }),
      description: say(
        'ManorCon scoring. In the team round, a team of seven fields one player as each power.',
      ),
      rules: { ...DEFAULT_RULES, scoring: 'manorcon', teamPowers: true },
      rounds: 2,
      lastRound: { teamRound: true },
    },
  ];
}
