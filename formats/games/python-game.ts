// Saved games of the Python `diplomacy` package.

import { z } from 'zod';
import type { SourcePhase } from '../../adjudicator/game/source-phase.ts';
import { comparePhases, nextPhase, type Phase, parsePhase } from '../../adjudicator/phase.ts';
import { POWERS } from '../../adjudicator/position.ts';
import type { Lists, PositionLists } from '../../adjudicator/position-lists.ts';
import { convoyRoutes } from '../../adjudicator/rules/convoy-routes.ts';
import { findProvince } from '../../diplomacy/map/provinces.ts';
import { accept, type Checked, problem, refuse } from '../../diplomacy/problem.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import { conform, parseJson } from '../json.ts';
import type { GameFile } from './game-file.ts';

const MOST_PHASES = 1000;

const lists = z.record(z.string(), z.array(z.string()).nullable());

const phaseSchema = z.object({
  name: z.string(),
  state: z.object({ units: lists, centers: lists, note: z.string().nullish() }),
  orders: lists.nullish(),
  results: z.record(z.string(), z.unknown()).nullish(),
});

const gameSchema = z.object({
  id: z.unknown().optional(),
  map: z.string().default('standard'),
  phases: z.array(phaseSchema).min(1).max(MOST_PHASES),
});

type TheirPhase = z.infer<typeof phaseSchema>;

/** Saving again appends to the file. Within one save, a comma always parts a `}` from a `{`. */
const BETWEEN_SAVES = /(?<=\})[ \t\r]*\n\s*(?=\{)/;

const SEVERAL_GAMES = problem(
  'several-games',
  'file',
  say('This file holds more than one game, and only the last was read.'),
);

export function isPythonGame(text: string): boolean {
  return text.trimStart().startsWith('{') && /"phases"\s*:\s*\[/.test(text);
}

export function parsePythonGame(text: string): Checked<GameFile> {
  const saves = text.split(BETWEEN_SAVES);
  const game = parseSave(saves.at(-1) ?? '');
  if (!game.ok) return game;
  const { id, map, phases } = game.value;
  if (map !== 'standard') {
    return refuse(
      'not-standard',
      'file',
      say(
        'This game uses the map “{map}”, but Topboard adjudicates only the standard map. Type its counts instead.',
        { map },
      ),
    );
  }
  const end = phases.length > 1 && phases.at(-1)?.name === 'COMPLETED' ? phases.at(-1) : undefined;
  const read = sourcePhases(end ? phases.slice(0, -1) : phases, end);
  if (!read.ok) return read;
  const hasOthers = saves.slice(0, -1).some((save) => {
    const earlier = parseSave(save);
    return earlier.ok && earlier.value.id !== id;
  });
  return accept(
    { phases: read.value, isFinished: end !== undefined, winners: winnersIn(end?.state.note ?? '') },
    hasOthers ? [SEVERAL_GAMES] : [],
  );
}

function parseSave(text: string): Checked<z.infer<typeof gameSchema>> {
  const json = parseJson(text);
  return json.ok ? conform(gameSchema, json.value) : json;
}

/** The last phase listed is still to be played, whatever orders it holds, unless playing it ended the game. */
function sourcePhases(listed: readonly TheirPhase[], end: TheirPhase | undefined): Checked<SourcePhase[]> {
  const phases: SourcePhase[] = [];
  for (const theirs of listed) {
    const code = theirs.name;
    const phase = parsePhase(code);
    const previous = phases.at(-1)?.phase;
    if (!phase)
      return refuse(
        'bad-phase',
        'file',
        say('“{code}” is not a phase such as S1901M. Check the file.', { code }),
      );
    if (previous && comparePhases(phase, previous) <= 0)
      return refuse(
        'bad-phase',
        'file',
        say('The phase “{code}” is out of order. Check the file.', { code }),
      );
    const isLast = theirs === listed.at(-1);
    const endsGame = isLast && end !== undefined && wasPlayed(theirs, end);
    const orders = isLast && !endsGame ? null : withLandRoutes(ours(theirs.orders ?? {}));
    phases.push({ phase, position: positionOf(theirs), orders });
    if (endsGame) phases.push({ phase: afterRetreats(phase), position: positionOf(end), orders: null });
  }
  return accept(phases);
}

/** A draw is agreed during a phase, which is then listed with no results and changes nothing. */
function wasPlayed(last: TheirPhase, end: TheirPhase): boolean {
  const standing = (theirs: TheirPhase): string => {
    const { units, centres } = positionOf(theirs);
    const held = (power: Power): string[] => [...(units[power] ?? []), ...(centres[power] ?? [])];
    return POWERS.map((power) =>
      held(power)
        .filter((item) => !item.startsWith('*'))
        .sort(),
    ).join(';');
  };
  return Object.keys(last.results ?? {}).length > 0 || standing(last) !== standing(end);
}

function afterRetreats(phase: Phase): Phase {
  const next = nextPhase(phase);
  return next.kind === 'retreats' ? nextPhase(next) : next;
}

/** The note reads like "Victory by: ENG, FRA". */
function winnersIn(note: string): Power[] {
  const words = note.toLowerCase().split(/[^a-z]+/);
  return POWERS.filter((power) => words.includes(power) || words.includes(power.slice(0, 3)));
}

function positionOf({ state }: TheirPhase): PositionLists {
  return { units: ours(state.units), centres: ours(state.centers) };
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

/** There, an army marked VIA goes by land when no fleets are ordered to carry it. By our rules it would stay. */
function withLandRoutes(orders: Lists): Lists {
  const all = Object.values(orders).flat();
  const asPlayed = (order: string): string => {
    const [, move = '', from = '', to = ''] = /^(A (\w{3}) - (\w{3})) via convoy$/.exec(order) ?? [];
    if (!findProvince(from) || !findProvince(to)) return order;
    const routes = convoyRoutes(from, to, (sea) => all.includes(`F ${sea} C ${move}`));
    return routes.length > 0 ? order : move;
  };
  return Object.fromEntries(Object.entries(orders).map(([power, texts]) => [power, texts.map(asPlayed)]));
}
