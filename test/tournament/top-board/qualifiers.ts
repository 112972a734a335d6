import { aBoard, aTournament, counts, ids } from '../../builders.ts';

/** After round 1 the players have these scores, p1 first. Round 2 is for the top board. */
export function afterQualifying({
  scores = [14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1],
  players = {},
  final = {},
  ending = { type: 'time' },
  rules = {},
} = {}) {
  const boards = [0, 7].map((offset) => {
    const board = aBoard({
      name: `1-${offset / 7 + 1}`,
      players: ids(offset + 1, offset + 7),
      centres: { 1907: counts(4, 5, 5, 5, 5, 5, 5) },
      ending,
    });
    const seats = board.seats.map((seat, index) => ({
      ...seat,
      override: { score: scores[offset + index] ?? 0, reason: 'Test' },
    }));
    return { ...board, seats };
  });
  return aTournament({
    players: ids(1, 14).map((id) => players[id] ?? {}),
    rounds: [{ boards }, final],
    rules,
  });
}
