// A group that plays among itself is a seating of its own, so that no flaw can ever tempt the search to mix it.
import type { SeatingRequest } from './request.ts';

type Field = Pick<SeatingRequest, 'players' | 'double' | 'boards'>;

/** The group with as many of the first boards as it fills, and everyone else with the rest. */
export function splitField<F extends Field>(field: F, group: readonly string[]): [F, F] {
  const size = field.boards[0]?.powers.length ?? 1;
  const count = Math.ceil(group.length / size);
  const part = (isInside: boolean): F => ({
    ...field,
    players: field.players.filter((player) => group.includes(player) === isInside),
    double: field.double.filter((player) => group.includes(player) === isInside),
    boards: isInside ? field.boards.slice(0, count) : field.boards.slice(count),
  });
  return [part(true), part(false)];
}

/** In the order of their boards. */
export function separateRequests({ separate = [], ...request }: SeatingRequest): SeatingRequest[] {
  if (separate.length === 0) return [request];
  const parts = splitField(request, separate);
  return parts
    .map((part, index) => {
      const offset = index === 0 ? 0 : parts[0].boards.length;
      const placings = (request.placings ?? [])
        .filter(({ player }) => part.players.includes(player))
        .map(({ player, first, last }) => ({ player, first: first - offset, last: last - offset }))
        .filter(({ first, last }) => first > 0 || last < part.boards.length - 1);
      return { ...part, placings };
    })
    .filter(({ players }) => players.length > 0);
}
