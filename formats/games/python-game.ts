// Saved games of the Python `diplomacy` package.

import { z } from 'zod';
import type { SourcePhase } from '../../adjudicator/game/from-phases.ts';
import type { Lists } from '../../adjudicator/position-lists.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { conform, parseJson } from '../json.ts';

const MOST_PHASES = 1000;

const lists = z.record(z.string(), z.array(z.string()).nullable());

const gameSchema = z.object({
  map: z.string().default('standard'),
  phases: z
    .array(
      z.object({
        name: z.string(),
        state: z.object({ units: lists, centers: lists }),
        orders: lists.nullish(),
      }),
    )
    .min(1)
    .max(MOST_PHASES),
});

export function parsePythonGame(text: string): Checked<SourcePhase[]> {
  const json = parseJson(text);
  const game = json.ok ? conform(gameSchema, json.value) : json;
  if (!game.ok) return game;
  if (game.value.map !== 'standard') {
    return refuse(
      'not-standard',
      'file',
      say(
        'This game uses the map “{map}”, but Topboard adjudicates only the standard map. Type its counts instead.',
        { map: game.value.map },
      ),
    );
  }
  const played = game.value.phases.filter(({ name }) => name !== 'COMPLETED');
  return accept(
    played.map(({ name, state, orders }) => ({
      phase: name,
      units: ours(state.units),
      centres: ours(state.centers),
      orders: ours(orders ?? {}),
    })),
  );
}

function ours(byPower: z.infer<typeof lists>): Lists {
  const spelt = (item: string): string =>
    item.replace(/\b[A-Z]{3}(\/[NSE]C)?\b/g, (place) =>
      place === 'VIA' ? 'via convoy' : place.toLowerCase(),
    );
  return Object.fromEntries(
    Object.entries(byPower).map(([power, items]) => [power.toLowerCase(), (items ?? []).map(spelt)]),
  );
}
