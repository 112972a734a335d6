import { variantOf } from '../tournament/lookup.ts';
import { formatRank, standingsFormat } from '../tournament/standings/figures.ts';
import type { View } from '../tournament/views/view.ts';

/** Plain text that lines up in a terminal and still reads well in a forum or a chat. */
export function formatStandingsText({ tournament, standings }: View): string {
  if (!standings) return `${tournament.name}: the standings are hidden.`;
  const format = standingsFormat(standings);
  const widest = (texts: readonly string[]): number => Math.max(0, ...texts.map((text) => text.length));
  const rankWidth = widest(standings.rows.map(formatRank));
  const nameWidth = widest(standings.rows.map((row) => row.player.name));
  const totalWidth = widest(standings.rows.map((row) => format(row.total)));
  const rows = standings.rows.map((row) =>
    [
      formatRank(row).padStart(rankWidth),
      row.player.name.padEnd(nameWidth),
      format(row.total).padStart(totalWidth),
    ].join('  '),
  );
  const best = variantOf(tournament).sides.flatMap(({ id, name }) =>
    (standings.bestCountries[id] ?? []).map(
      ({ player, game }) => `Best ${name}: ${player.name} (${format(game.score.points)})`,
    ),
  );
  const heading = `${tournament.name}: ${standings.provisional ? 'provisional ' : ''}standings`;
  return [[heading], rows, best]
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n');
}
