// What a laptop and its web home may ask of each other. All of it is data: no markup crosses the link.

import { z } from 'zod';
import { MIGRATIONS } from '../../db/migrations/migrations.ts';
import { mailStopsSchema } from '../../formats/tournament-file/journals-schema.ts';
import { SAID } from '../../words/stored.ts';
import { VERSION } from '../installation.ts';

export const DOOR = '/web-home';

/** Both sides must have the same, since each checks the other's copies by its own rules. */
export const LINK_VERSION = `${VERSION}+${MIGRATIONS.length}`;

export const MOST_COPY_MB = 16;

const PARTS = z.record(z.string(), z.string());
const MARK = z.string().max(100);
const NOTHING = z.object({});

export const QUESTION = z.object({
  board: z.string(),
  year: z.number(),
  proposal: z.union([
    z.object({ type: z.literal('draw'), powers: z.array(z.string()).readonly() }),
    z.object({ type: z.literal('concession'), power: z.string() }),
  ]),
  counts: z.record(z.string(), z.number()),
  countYear: z.number(),
  byName: z.boolean().default(false),
});

/** Who has voted, and never how. The home keeps it in memory alone. */
const VOTING = z.object({
  draws: z.array(
    z.object({
      id: z.string(),
      question: QUESTION,
      powers: z.array(z.string()).readonly(),
      voted: z.array(z.object({ player: z.string(), power: z.string(), centres: z.number() })).readonly(),
    }),
  ),
  awards: z.record(z.string(), z.array(z.string())),
});
export type Voting = z.infer<typeof VOTING>;

/** What the home knows of mail that the laptop may not. */
const HOME_MAIL = z.object({ mailStops: mailStopsSchema, usesMail: z.boolean() });

/** What stayed behind when the home handed a tournament over. */
const LEFT_BEHIND = z.object({ dropped: z.number(), usedMail: z.boolean() });

/** By name: what is sent, and what is answered. */
export const CALLS = {
  /** With a code. Without `parts`, it asks what the code allows. */
  pair: [
    z.object({ parts: PARTS.optional(), mark: MARK.optional() }),
    z.union([
      z.object({ term: z.number(), parts: PARTS.optional(), left: LEFT_BEHIND.optional() }),
      z.object({ wantsCopy: z.literal(true) }),
    ]),
  ],
  hello: [
    NOTHING,
    z.union([
      z.object({ term: z.number(), mark: MARK.nullable(), isRival: z.boolean(), now: z.number() }),
      z.object({ handedBack: MARK.nullable() }),
    ]),
  ],
  copy: [
    z.object({
      term: z.number(),
      /** The mark of the copy that this one descends from. */
      base: MARK.nullable(),
      mark: MARK,
      parts: PARTS,
      isWhole: z.boolean(),
      voting: VOTING,
      hallAddress: z
        .url({ protocol: /^https?$/ })
        .max(200)
        .nullable(),
      handsBack: z.boolean(),
    }),
    HOME_MAIL,
  ],
  /** A version that the home did not take. A laptop that has lost the tournament gets the home's in return. */
  offer: [z.object({ parts: PARTS, mark: MARK }), z.object({ parts: PARTS.optional() })],
  /** The laptop has stored the loss, so its old secret can go. */
  leave: [NOTHING, NOTHING],
  end: [z.object({ removesCopy: z.boolean() }), NOTHING],

  // The home asks these.
  resend: [NOTHING, NOTHING],
  mail: [HOME_MAIL, NOTHING],
  form: [
    z.object({ path: z.string(), fields: z.string(), language: z.string() }),
    z.object({
      summary: SAID.nullable(),
      next: z
        .string()
        .regex(/^\/(p\/[\w-]+|t\/[\w-]+\/about)$/)
        .optional(),
    }),
  ],
} as const;

export type CallName = keyof typeof CALLS;
export type Asked<Name extends CallName> = z.infer<(typeof CALLS)[Name][0]>;
export type Answered<Name extends CallName> = z.infer<(typeof CALLS)[Name][1]>;
