import { type Accepted, accept, problem } from '../../diplomacy/problem.ts';
import { asSeated, sideOf, type Variant } from '../../diplomacy/variant.ts';
import { type Message, named, say, sentences } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { needVariant, unchanged } from '../editing.ts';
import { allBoards, variantOf } from '../lookup.ts';
import type { Player } from '../player.ts';
import type { Round } from '../round.ts';
import type { Rules } from '../rules.ts';
import { systemFor } from '../standings/board-scores.ts';
import type { Tournament } from '../tournament.ts';
import { FALLBACK_SYSTEM, misfit } from './suitable-systems.ts';

/** What a step reset, in a sentence, with the tournament after it. Null if there was nothing to reset. */
type Reset = readonly [message: Message, tournament: Tournament] | null;

type Step = (tournament: Tournament, variant: Variant, former: Variant) => Reset;

/** For new boards. Those that exist keep their variant and their system. */
export function setVariant(tournament: Tournament, { variant: id }: { readonly variant: string }): Outcome {
  const found = needVariant(tournament, id);
  if (!found.ok) return found;
  const variant = found.value;
  if (id === tournament.variant) return unchanged('set-variant', tournament);
  const former = variantOf(tournament);
  const { value, warnings } = fittedToVariant({ ...tournament, variant: id }, former);
  const others = allBoards(tournament).filter(({ board }) => board.variant !== id).length;
  const message = say(
    'The change leaves {boards, plural, one {# board} other {# boards}} in another variant. Seating a round does not change such boards. Remove any that will not be played.',
    { boards: others },
  );
  return changed(
    'set-variant',
    say('Changed the variant from {former} to {variant}', {
      former: named(former.name),
      variant: named(variant.name),
    }),
    value,
    [...warnings, ...(others > 0 ? [problem('boards-kept', 'variant', message)] : [])],
  );
}

/** Resets whatever made sense for `former` and does not for the tournament's variant, with a warning for each. */
export function fittedToVariant(tournament: Tournament, former: Variant): Accepted<Tournament> {
  const variant = variantOf(tournament);
  const messages: Message[] = [];
  let current = tournament;
  for (const step of [
    resetYears,
    resetVotes,
    resetTopBoard,
    resetCut,
    resetSystems,
    resetPreferences,
    resetAwards,
  ]) {
    const reset = step(current, variant, former);
    if (!reset) continue;
    messages.push(reset[0]);
    current = reset[1];
  }
  return accept(
    current,
    messages.map((message) => problem('setting-reset', 'variant', message)),
  );
}

function withRules(tournament: Tournament, rules: Partial<Rules>): Tournament {
  return { ...tournament, rules: { ...tournament.rules, ...rules } };
}

const resetYears: Step = (tournament, variant, former) => {
  const { rules } = tournament;
  const years = [
    rules.lastYear,
    rules.votes.earliestYear,
    rules.topBoard?.lastYear ?? null,
    ...tournament.rounds.map(({ lastYear }) => lastYear),
  ];
  if (variant.firstYear === former.firstYear || years.every((year) => year === null)) return null;
  const rounds = tournament.rounds.map((round) =>
    round.lastYear === null ? round : { ...round, lastYear: null },
  );
  return [
    say(
      '{variant} starts in {firstYear}, so the last year and the first year for votes were cleared. Set them again in the rules.',
      { variant: named(variant.name), firstYear: variant.firstYear },
    ),
    withRules(
      { ...tournament, rounds },
      {
        lastYear: null,
        topBoard: rules.topBoard && { ...rules.topBoard, lastYear: null },
        votes: { ...rules.votes, earliestYear: null },
      },
    ),
  ];
};

const resetVotes: Step = (tournament, variant, former) => {
  const { votes } = tournament.rules;
  const isUsual = votes.leastToConcede === 1 && votes.passesOnCentres === null;
  if (isUsual || variant.centreTotal === former.centreTotal) return null;
  return [
    say(
      '{variant} has {centreTotal} centres, so the centres needed for a concession or to pass a vote were cleared. Set them again in the rules.',
      { variant: named(variant.name), centreTotal: variant.centreTotal },
    ),
    withRules(tournament, { votes: { ...votes, leastToConcede: 1, passesOnCentres: null } }),
  ];
};

const resetTopBoard: Step = (tournament, { name, sides, rotation }) => {
  const { topBoard } = tournament.rules;
  if (topBoard && rotation) {
    const message = say(
      'Points in {variant} decide only their own board, so the top board is no longer planned.',
      { variant: named(name) },
    );
    return [message, withRules(tournament, { topBoard: null })];
  }
  if (!topBoard || topBoard.decides <= sides.length) return null;
  return [
    say('{variant} has {sides} sides, so the top board now decides {sides} places.', {
      variant: named(name),
      sides: sides.length,
    }),
    withRules(tournament, { topBoard: { ...topBoard, decides: sides.length } }),
  ];
};

const resetCut: Step = (tournament, variant) => {
  const { cut } = tournament.rules;
  const seats = asSeated(variant).sides.length;
  if (!cut || cut.players % seats === 0) return null;
  return [
    say(
      '{variant} has boards of {seats}, which {players} players do not fill, so the cut was removed. Set it again in the rules.',
      { variant: named(variant.name), seats, players: cut.players },
    ),
    withRules({ ...tournament, madeCut: [] }, { cut: null }),
  ];
};

const resetSystems: Step = (tournament, variant) => {
  const unsuitable = (id: string | null): Message | null => misfit(tournament, id, variant);
  const { scoring } = tournament.rules;
  const [why] = [scoring, ...tournament.rounds.map((round) => round.scoring)].flatMap(
    (id) => unsuitable(id) ?? [],
  );
  if (!why) return null;
  const rounds = tournament.rounds.map((round): Round => {
    if (!unsuitable(round.scoring ?? scoring)) return round;
    const boards = round.boards.map((board) =>
      board.variant === variant.id ? board : { ...board, scoring: systemFor(tournament, round, board).id },
    );
    return { ...round, scoring: null, boards };
  });
  const reset = withRules(
    { ...tournament, rounds },
    { scoring: unsuitable(scoring) ? FALLBACK_SYSTEM.id : scoring },
  );
  const instead = unsuitable(scoring)
    ? say('New boards use {system} instead.', { system: FALLBACK_SYSTEM.name })
    : say('New boards use the tournament’s system instead.');
  return [sentences(why, instead, say('Check the rules.')), reset];
};

const resetPreferences: Step = (tournament, variant) => {
  const isStale = ({ preferences }: Player): boolean => preferences.some((power) => !sideOf(variant, power));
  const stale = tournament.players.filter(isStale).length;
  if (stale === 0) return null;
  const players = tournament.players.map((player) =>
    isStale(player) ? { ...player, preferences: [] } : player,
  );
  return [
    say(
      'The preferred powers of {players, plural, one {# player} other {# players}} were cleared, since {variant} has other sides. Ask them again.',
      { players: stale, variant: named(variant.name) },
    ),
    { ...tournament, players },
  ];
};

const resetAwards: Step = (tournament, variant) => {
  const awards = tournament.awards.filter(({ power }) => power === null || sideOf(variant, power));
  const lost = tournament.awards.length - awards.length;
  if (lost === 0) return null;
  return [
    say(
      '{variant} has other sides, so {count, plural, one {# best country that you chose was} other {# best countries that you chose were}} removed from the awards.',
      { variant: named(variant.name), count: lost },
    ),
    { ...tournament, awards },
  ];
};
