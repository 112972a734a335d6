import { z } from 'zod';
import { CREDITS } from '../../tournament/board.ts';
import { ALIAS_KINDS, PLAYER_STATUSES } from '../../tournament/player.ts';
import { ATTENDANCES, GROUPINGS, POWER_CHOICES, ROUND_STATES } from '../../tournament/round.ts';
import {
  concessionSchema,
  countsSchema,
  drawSchema,
  endingSchema,
  resultSchema,
  yearKey,
} from '../result-json.ts';
import { clockSchema, gameSchema, mailStopsSchema, screenSchema } from './journals-schema.ts';
import { method, rulesSchema, ties } from './rules-schema.ts';
import { formatName, knownFormats } from './versions.ts';

const playerId = z.string();
const playerIds = z.array(playerId).readonly();

function listOf<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodDefault<z.ZodReadonly<z.ZodArray<z.ZodObject<Shape>>>> {
  return z.array(z.object(shape)).readonly().default([]);
}

const variantSchema = z.object({
  id: z.string(),
  name: z.string(),
  sides: z
    .array(
      z.object({
        id: z.string(),
        name: z.string(),
        letter: z.string(),
        colour: z.string(),
        homeCentres: z.number().nullable().default(null),
      }),
    )
    .readonly(),
  centreTotal: z.number(),
  winningCount: z.number().nullable(),
  firstYear: z.number(),
  firstCountYear: z.number(),
  yearsBetweenCounts: z.number(),
});

const playerSchema = z.object({
  id: playerId,
  name: z.string(),
  email: z.string().nullish(),
  club: z.string().default(''),
  wdrId: z.string().default(''),
  status: z.enum(PLAYER_STATUSES).default('registered'),
  paid: z.boolean().default(false),
  unranked: z.boolean().default(false),
  newcomer: z.boolean().default(false),
  recorder: z.boolean().default(false),
  declinesTopBoard: z.boolean().default(false),
  declinesCut: z.boolean().default(false),
  note: z.string().default('').describe('For the director alone.'),
  table: z.string().default('').describe('Where they must sit.'),
  preferences: z.array(z.string()).readonly().default([]).describe('Powers, most wanted first.'),
  handicap: z.number().default(0),
  person: z.string().nullable().default(null).describe('Who this is across tournaments.'),
  namesake: z.boolean().default(false).describe('Known not to be an earlier entry with a like name.'),
  aliases: listOf({ kind: z.enum(ALIAS_KINDS), text: z.string() }).describe(
    'How else a sheet may list them.',
  ),
  plans: z
    .array(z.number())
    .readonly()
    .nullable()
    .default(null)
    .describe('The rounds that they mean to play.'),
  answers: z.record(z.string(), z.string()).default({}).describe('By the id of each sign-up question.'),
  fee: z.string().default('').describe('The name of the fee that they chose.'),
  amountPaid: z.number().nullable().default(null),
  paidBy: z.string().default(''),
  language: z.string().nullable().default(null).describe('Of their mail.'),
  queued: z
    .number()
    .nullable()
    .default(null)
    .describe('Orders the waiting list, on which a player is pending.'),
  linkShown: z.boolean().default(false).describe('Their link was not sent by mail.'),
  claimed: z.boolean().default(false).describe('Someone has signed up again as them.'),
});

const boardSchema = resultSchema.extend({
  id: z.string().optional(),
  name: z.string().optional(),
  table: z.string().default(''),
  language: z.string().nullable().default(null).describe('Of its orders, if not the tournament’s.'),
  variant: z.string().optional(),
  seats: z.record(z.string(), playerId.nullable()).default({}).describe('Who started, by power.'),
  awaitingPower: z
    .array(playerId.nullable())
    .optional()
    .describe('Seated players who have yet to pick a power.'),
  pinned: z.array(z.string()).default([]).describe('Powers whose seats stay when the round is seated again.'),
  overrides: z
    .record(
      z.string(),
      z.object({ score: z.number(), reason: z.string().default('Set in the tournament file') }),
    )
    .default({}),
  replacements: z
    .array(
      z.object({
        power: z.string(),
        player: playerId,
        year: z.number(),
        credit: z.enum(CREDITS).default('starter'),
      }),
    )
    .default([]),
  top: z
    .object({
      decides: z.number().default(1),
      method,
      ties,
      seeds: playerIds.default([]),
      pickOrder: playerIds.default([]),
    })
    .nullable()
    .default(null),
  scoring: z.string().nullable().default(null),
  multiplier: z.number().default(1),
  lastYear: z.number().nullable().default(null).describe('Its own, in place of its round’s.'),
  counts: z.boolean().default(true).describe('False for a side game that adds to no total.'),
  pairedWith: z
    .record(z.string(), z.string())
    .default({})
    .describe('Each power’s second country, where the variant pairs them.'),
  votes: z
    .array(
      z.object({
        year: z.number(),
        proposal: z.discriminatedUnion('type', [drawSchema, concessionSchema]),
        passed: z.boolean(),
        vetoes: z.number().nullable().default(null),
        ballots: z
          .object({ inFavour: z.array(z.string()).readonly(), against: z.array(z.string()).readonly() })
          .nullable()
          .default(null)
          .describe('Which way each power voted. Null for a secret vote.'),
      }),
    )
    .readonly()
    .default([]),
  swaps: z
    .array(z.object({ year: z.number(), first: z.string(), second: z.string() }))
    .readonly()
    .default([]),
  owners: z
    .record(yearKey, z.record(z.string(), z.string()))
    .default({})
    .describe('By year, the power that owned each centre of the standard map. It changes no result.'),
  fed: z
    .record(yearKey, countsSchema.nullable())
    .default({})
    .describe(
      'The years whose counts came from the recorded game, with any typed counts that they replaced.',
    ),
  timeCalled: z.boolean().default(false),
  callsDirector: z.boolean().default(false),
  published: z.boolean().default(false).describe('Shown in frozen standings, though its round was reopened.'),
});

const roundSchema = z.object({
  state: z.enum(ROUND_STATES).optional(),
  startsAt: z.string().default('').describe('Local time, as 2027-03-06T09:30.'),
  scoring: z.string().nullable().default(null),
  multiplier: z.number().default(1),
  alwaysCounts: z.boolean().default(false).describe('Its results are added in full, and never dropped.'),
  teamRound: z.boolean().default(false),
  lastYear: z.number().nullable().default(null),
  seed: z.number().nullable().default(null),
  draw: z
    .object({
      grouping: z.enum(GROUPINGS).default('mixed'),
      pool: playerIds.default([]),
      powers: z.enum(POWER_CHOICES).default('fewest-repeats'),
    })
    .prefault({}),
  attendance: z.record(playerId, z.enum(ATTENDANCES)).default({}).describe('Answers to the roll call.'),
  offers: z
    .object({ 'sit-out': playerIds.default([]), 'two-boards': playerIds.default([]) })
    .prefault({})
    .describe('Who will do either if needed.'),
  sitOuts: playerIds.default([]),
  boards: z.array(boardSchema).default([]),
});

export const tournamentFileSchema = z.object({
  $schema: z.string().optional(),
  format: z.literal(knownFormats()),
  name: z.string(),
  slug: z.string().optional(),
  venue: z.string().default(''),
  about: z.string().default('').describe('For the event’s page, in Markdown.'),
  contact: z.string().default(''),
  timeZone: z.string().nullable().default(null).describe('An IANA name, such as Europe/Paris.'),
  signUp: z
    .object({
      offered: z.boolean().default(false),
      opensAt: z.string().default('').describe('Local time, as 2027-03-06T09:30.'),
      closesAt: z.string().default(''),
      places: z.number().nullable().default(null),
      questions: listOf({
        id: z.string(),
        text: z.string(),
        choices: z.array(z.string()).readonly().default([]),
        required: z.boolean().default(false),
      }),
    })
    .prefault({}),
  fees: z
    .object({
      currency: z.string().default(''),
      amounts: listOf({ name: z.string(), amount: z.number() }),
      payAt: z.string().default(''),
    })
    .prefault({}),
  bulletins: listOf({
    id: z.string(),
    text: z.string(),
    board: z.string().nullable().default(null),
    player: playerId.nullable().default(null),
  }).describe('Announcements, and notices to one board or player.'),
  language: z.string().nullable().default(null).describe('Of its paper, screens and orders, such as fr.'),
  variant: z.string().default('standard'),
  rules: rulesSchema.prefault({}),
  players: z.array(playerSchema).default([]),
  apart: z
    .array(z.tuple([playerId, playerId]).readonly())
    .readonly()
    .default([]),
  rounds: z.array(roundSchema).default([]),
  teams: listOf({ id: z.string().optional(), name: z.string(), players: playerIds }),
  madeCut: playerIds.default([]).describe('Who made the cut, as the director confirmed it.'),
  ownSystems: listOf({ id: z.string(), name: z.string(), formula: z.string() }),
  ownVariants: z.array(variantSchema).readonly().default([]),
  adjustments: listOf({ id: z.string(), player: playerId, points: z.number(), reason: z.string() }),
  awards: listOf({
    id: z.string(),
    name: z.string(),
    power: z.string().nullable().default(null).describe('Set when this overrules that power’s best country.'),
    winners: playerIds.default([]),
    voting: z.boolean().default(false),
  }),
  reports: listOf({
    board: z.string().describe('A board’s id.'),
    source: z.enum(['table', 'recorder']),
    year: z.number(),
    counts: countsSchema,
    ending: endingSchema.nullable().default(null),
  }),
  rulings: listOf({
    id: z.string(),
    occasion: z.string(),
    outcome: z.array(z.string()).readonly(),
    messages: z
      .array(z.string().nullable())
      .default([])
      .describe('Each line of the outcome, as Topboard keeps it for translating.'),
    remark: z.string().default(''),
    written: listOf({ power: z.string(), text: z.string(), repairedTo: z.string().nullable().default(null) }),
    givenAt: z.string().default('').describe('Local time, as 2027-03-06T09:30.'),
  }),
  revealed: z.number().default(0).describe('Steps of the awards ceremony.'),
  announced: z.array(z.string()).readonly().default([]).describe('Which steps those were.'),
  locked: z.boolean().default(false),
  games: z.record(z.string(), gameSchema).default({}).describe('Recorded games, by board id.'),
  clocks: z.array(clockSchema).readonly().default([]),
  screens: z.array(screenSchema).readonly().default([]),
  logo: z.string().nullable().default(null).describe('A PNG or JPEG, in base64.'),
  mailStops: mailStopsSchema.default([]).describe('Who has stopped their mail, by a digest of the address.'),
});

/** What a reader takes for a field that is left out. These are part of the format, so none may follow the code's own. */
export const FILE_DEFAULTS = {
  tournament: tournamentFileSchema.parse({ format: formatName(1), name: '' }),
  player: { ...playerSchema.parse({ id: '', name: '' }), email: '' },
  round: roundSchema.parse({}),
  board: boardSchema.parse({}),
};

/** As read, with its defaults filled in. */
export type TournamentFile = z.output<typeof tournamentFileSchema>;
export type RoundInFile = z.output<typeof roundSchema>;
export type BoardInFile = z.output<typeof boardSchema>;

/** As written, where whatever has its default may be left out. */
export type WrittenFile = z.input<typeof tournamentFileSchema>;
export type WrittenRound = z.input<typeof roundSchema>;
export type WrittenBoard = z.input<typeof boardSchema>;
