import { provinceAt } from '../../diplomacy/map/provinces.ts';
import type { UnitType } from '../../diplomacy/map/unit.ts';
import { accept, type Checked, type Refusal, refuse } from '../../diplomacy/problem.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import { type Notation, SAMPLE_ORDERS } from '../notation.ts';
import { isArrow, isPlace, type Place, type Token } from './tokens.ts';

/** A unit as the writer describes it. Any part may be missing. */
export interface Mention {
  readonly type: UnitType | null;
  readonly power: Power | null;
  readonly place: Place | null;
}

/** What an order says, before it is held against the position. */
export interface Clause {
  /** `none` where only a unit is named. */
  readonly action:
    | 'none'
    | 'hold'
    | 'move'
    | 'support'
    | 'convoy'
    | 'retreat'
    | 'disband'
    | 'build'
    | 'waive';
  readonly subject: Mention;
  readonly target: Mention;
  readonly to: Place | null;
  readonly viaConvoy: boolean;
  /** It goes on to name units that support it, which is no order to them. */
  readonly isAided: boolean;
}

const NOBODY: Mention = { type: null, power: null, place: null };
const EMPTY: Clause = {
  action: 'none',
  subject: NOBODY,
  target: NOBODY,
  to: null,
  viaConvoy: false,
  isAided: false,
};

export function parseClause(written: readonly Token[], notation: Notation): Checked<Clause> {
  if (has(written, 'condition'))
    return unreadable(
      say('An order cannot be conditional, negative or cancelled. Write only what the unit does.'),
    );
  const isAided = has(written, 'aided');
  const tokens = withoutTail(withAlternatives(withoutBullet(isAided ? written.slice(0, -1) : written)));
  if (has(tokens, 'waive')) return accept<Clause>({ ...EMPTY, action: 'waive' });
  if (has(tokens, 'all'))
    return unreadable(say('Each unit needs its own order. A unit with no order holds.'));
  const unknown = tokens.filter(isPlace).find(({ candidates }) => candidates.length === 0);
  if (unknown)
    return unreadable(say('“{written}” is not like the name of any province.', { written: unknown.written }));
  const verb = tokens.findIndex(({ kind }) => kind === 'support' || kind === 'convoy');
  const before = tokens.slice(0, Math.max(verb, 0));
  const isMoveByConvoy =
    tokens[verb]?.kind === 'convoy' && (before.filter(isPlace).length > 1 || has(before, 'via'));
  const clause = verb < 0 || isMoveByConvoy ? ownAction(tokens) : help(before, tokens.slice(verb));
  if (clause) return accept({ ...clause, isAided });
  const [move, support] = [notation.order(SAMPLE_ORDERS.move), notation.order(SAMPLE_ORDERS.supportMove)];
  return unreadable(
    say('This cannot be read as one order. Write it like “{move}” or “{support}”.', { move, support }),
  );
}

function unreadable(reason: Message): Refusal {
  return refuse('unreadable', '', reason);
}

function has(tokens: readonly Token[], kind: Token['kind']): boolean {
  return tokens.some((token) => token.kind === kind);
}

/** A dash or arrow that starts the line is a bullet, unless it points at a lone destination. */
function withoutBullet(tokens: readonly Token[]): readonly Token[] {
  const [first, second] = tokens;
  if (first?.kind === 'nation' && second?.kind === 'dash') return tokens.slice(2);
  const isBullet = first?.kind === 'dash' || (first?.kind === 'to' && isArrow(tokens.slice(2).find(isArrow)));
  return isBullet ? tokens.slice(1) : tokens;
}

/** "Bur or Pic" is one place with two meanings. */
function withAlternatives(tokens: readonly Token[]): readonly Token[] {
  const at = tokens.findIndex(({ kind }) => kind === 'or');
  const [one, other] = [tokens[at - 1], tokens[at + 1]];
  if (!isPlace(one) || !isPlace(other)) return tokens;
  const candidates = [...one.candidates, ...other.candidates];
  const either = {
    ...one,
    written: `${one.written} / ${other.written}`,
    candidates,
    isExact: false,
  };
  return withAlternatives(tokens.toSpliced(at - 1, 3, either));
}

/** Zines follow a finished order with its retreat, and players with a remark. */
function withoutTail(tokens: readonly Token[]): readonly Token[] {
  const start = tokens.findIndex((token, index) => {
    const previous = tokens[index - 1];
    const isArrived =
      isPlace(previous) && isArrow(tokens[index - 2]) && tokens.slice(0, index - 2).some(isPlace);
    const isHeld = previous?.kind === 'hold' && isPlace(tokens[index - 2]);
    const isSupported = isPlace(previous) && has(tokens.slice(0, index), 'support');
    if (token.kind === 'retreat' || token.kind === 'disband') return isArrived || isHeld || isSupported;
    return (isArrived || isHeld) && isPlace(token) && token.candidates.every(({ distance }) => distance > 0);
  });
  return start < 0 ? tokens : tokens.slice(0, start);
}

function mention(tokens: readonly Token[], place: Place | undefined): Mention {
  return {
    type: tokens.findLast((token) => token.kind === 'type')?.type ?? null,
    power: tokens.find((token) => token.kind === 'nation')?.power ?? null,
    place: place ?? null,
  };
}

interface Journey {
  readonly from: Place | undefined;
  readonly to: Place | undefined;
  readonly isBySea: boolean;
}

/** Sorts places into origin and destination, in either order. Null if they make no journey. */
function journey(tokens: readonly Token[]): Journey | null {
  const places = tokens.filter(isPlace);
  const marked = (test: (token: Token | undefined) => boolean): Place[] =>
    places.filter((place) => test(tokens[tokens.indexOf(place) - 1]));
  const [origin] = marked((token) => token?.kind === 'from');
  const goals = marked(isArrow);
  const from = origin ?? (places.length === 1 && goals.length === 1 ? undefined : places[0]);
  const onward = places.filter((place) => place !== from);
  const to = goals.findLast((place) => place !== from) ?? onward.at(-1);
  const between = onward.filter((place) => place !== to);
  // Seas on the way are strung together like the rest: "Nth & Eng - Bre" is no journey.
  const isOnTheWay = (place: Place): boolean =>
    couldBeSea(place) &&
    (goals.length === 0 ||
      !isPlace(tokens.slice(0, tokens.indexOf(place)).findLast(({ kind }) => kind !== 'type')));
  return between.every(isOnTheWay) ? { from, to, isBySea: between.length > 0 } : null;
}

function couldBeSea({ candidates }: Place): boolean {
  return candidates.some(({ province }) => provinceAt(province).kind === 'sea');
}

/** Any order but a support or a fleet's convoy. */
function ownAction(all: readonly Token[]): Clause | null {
  const means = all.findIndex(({ kind }) => kind === 'via' || kind === 'convoy');
  const isGoalNamed = means >= 0 && all.slice(0, means).filter(isPlace).length > 1;
  const tokens = isGoalNamed ? all.slice(0, means) : all;
  const places = tokens.filter(isPlace);
  const action = (['disband', 'build', 'hold'] as const).find((kind) => has(tokens, kind));
  if (action && places.length < 2) return { ...EMPTY, action, subject: mention(tokens, places[0]) };
  if (action === 'build' || action === 'disband' || has(tokens, 'or')) return null;
  const isRetreat = has(tokens, 'retreat');
  const way = journey(tokens.map((token): Token => (token.kind === 'retreat' ? { kind: 'to' } : token)));
  if (!way || places.length === 0 || (action === 'hold' && !tokens.some(isArrow))) return null;
  const subject = mention(means < 0 ? tokens : all.slice(0, means), way.from);
  if (!way.to)
    return tokens.some(isArrow) ? null : { ...EMPTY, action: isRetreat ? 'retreat' : 'none', subject };
  const carriers = isGoalNamed ? all.slice(means).filter(isPlace) : [];
  const viaConvoy = way.isBySea || (means >= 0 && carriers.every(couldBeSea));
  return { ...EMPTY, action: isRetreat ? 'retreat' : 'move', subject, to: way.to, viaConvoy };
}

/** A support or convoy. The helper comes before the verb, or last in "Support Par - Bur with Mar". */
function help(before: readonly Token[], [verb, ...after]: readonly Token[]): Clause | null {
  const means = after.findIndex(({ kind }) => kind === 'via');
  const object = means < 0 ? after : after.slice(0, means);
  const helper = before.length === 0 && means >= 0 ? after.slice(means) : before;
  const [place, extra] = helper.filter(isPlace);
  const way = journey(object);
  if (extra || !way || isArrow(object.at(-1))) return null;
  const action = verb?.kind === 'support' ? 'support' : 'convoy';
  // webDiplomacy writes "support hold to Munich", and some zines "A Mar-S-Bur".
  const isForHold =
    action === 'support' && !way.from && (has(object, 'hold') || isHyphenated(before, object));
  const target = mention(object, isForHold ? way.to : way.from);
  return {
    ...EMPTY,
    action,
    subject: mention(helper, place),
    target,
    to: isForHold ? null : (way.to ?? null),
  };
}

function isHyphenated(before: readonly Token[], after: readonly Token[]): boolean {
  return before.at(-1)?.kind === 'dash' && after[0]?.kind === 'dash';
}
