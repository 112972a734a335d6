import { z } from 'zod';
import { SECRECIES, SELECTION_METHOD_IDS, TIE_BREAK_IDS, TOP_BOARD_TIES } from '../../tournament/rules.ts';

const numberOrNone = z.number().nullable().default(null);
const weights = z.array(z.number()).readonly();
const tieBreaks = z.array(z.enum(TIE_BREAK_IDS)).readonly();
const qualifyBy = z
  .string()
  .nullable()
  .default(null)
  .describe('The id of a ranking; null for the standings.');

export const method = z.enum(SELECTION_METHOD_IDS).default('french');
export const ties = z.enum(TOP_BOARD_TIES).nullable().default(null).describe('Null leaves it to the method.');

const totalSchema = z
  .object({
    over: z.enum(['rounds', 'games']).default('rounds'),
    weights: weights.default([]).describe('Factors on a player’s results, best first.'),
    weightsFrom: z
      .array(z.object({ results: z.number(), weights }))
      .readonly()
      .default([])
      .describe('Other weights for a player with at least so many results, in rising order.'),
    rest: z.number().optional().describe('The factor on further results: 0 if there are weights, else 1.'),
    restAs: z
      .enum(['each', 'average'])
      .default('each')
      .describe('Whether further results are averaged into one first.'),
    divideByGamesPlus: numberOrNone,
  })
  .prefault({});

const rankingSchema = z.object({
  id: z.string(),
  name: z.string().optional(),
  total: totalSchema,
  tieBreaks: tieBreaks.nullable().default(null).describe('Null for the tournament’s.'),
  throughRound: numberOrNone,
  awarded: z
    .number()
    .optional()
    .describe('How many of its places get an award: 0 if players qualify by it, else 1.'),
});

export const rulesSchema = z.object({
  scoring: z.string().default('sum-of-squares'),
  total: totalSchema,
  twoBoards: z.enum(['best', 'sum']).default('best'),
  sitOutPoints: z.number().default(0),
  sitOutOnce: z.boolean().default(false),
  tieBreaks: tieBreaks.default([]),
  bestCountry: z.enum(['score', 'centres']).default('score'),
  bestCountryOnTopBoard: z.boolean().default(true),
  bestCountrySkipsLosses: z.boolean().default(false).describe('Passes over games that another power won.'),
  handicapsRevealed: z.boolean().default(false),
  secrecy: z.enum(SECRECIES).default('live'),
  lastYear: numberOrNone,
  topBoard: z
    .object({ decides: z.number().default(1), method, ties, qualifyBy, lastYear: numberOrNone })
    .nullish()
    .describe('Left out, it follows the top board among the rounds, if there is one.'),
  cut: z
    .object({ afterRound: z.number(), players: z.number(), multiplier: z.number().default(1), qualifyBy })
    .nullable()
    .default(null)
    .describe('It guides the seating. Scores follow each board’s own multiplier.'),
  rankings: z.array(rankingSchema).readonly().default([]),
  roundLimit: z
    .object({ most: z.number(), throughRound: numberOrNone })
    .nullable()
    .default(null)
    .describe('The most rounds that one player may play.'),
  votes: z
    .object({
      dias: z.boolean().default(false),
      earliestYear: numberOrNone,
      leastToConcede: z.number().default(1),
      concedesToLeader: z.boolean().default(false),
      tellsVetoes: z.boolean().default(false),
      openAfter: numberOrNone.describe('After this many have failed on a board, its votes are open.'),
      passesOnCentres: numberOrNone,
    })
    .prefault({}),
  trustsReports: z.boolean().default(false),
  selfRegistration: z.boolean().default(false),
  phoneCheckIn: z.boolean().default(true),
  signUpGuaranteesSeat: z.boolean().default(false),
  gameDelay: z
    .number()
    .nullable()
    .default(0)
    .describe('Years by which recorded games are shown late; null for until they end.'),
  teamGames: numberOrNone.describe('How many of a team’s best games count; null for all.'),
  teamPowers: z.boolean().default(false).describe('In a team round, team-mates play different powers.'),
  jointWinWorth: z.number().default(0.9).describe('As a fraction of a solo.'),
});

export type TotalInFile = z.output<typeof totalSchema>;
