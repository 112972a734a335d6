import { variantOf } from '../tournament/lookup.ts';
import { formatRank, standingsFormat } from '../tournament/standings/figures.ts';
import type { PlayerTable } from '../tournament/standings/standings.ts';
import type { View } from '../tournament/views/view.ts';
import { named, type Render, say } from '../words/message.ts';

/** Plain text that lines up in a terminal and still reads well in a forum or a chat. */
export function formatStandingsText({ tournament, standings }: View, render: Render): string {
  const title = { tournament: tournament.name };
  if (!standings) return render(say('{tournament}: the standings are hidden.', title));
  const format = standingsFormat(standings);
  const best = variantOf(tournament).sides.flatMap(({ id, name }) =>
    (standings.bestCountries[id] ?? []).map(({ player, game }) =>
      render(
        say('Best {power}: {player} ({score})', {
          power: named(name),
          player: player.name,
          score: format(game.score.points),
        }),
      ),
    ),
  );
  const heading = render(
    standings.provisional
      ? say('{tournament}: provisional standings', title)
      : say('{tournament}: standings', title),
  );
  const rankings = standings.rankings.flatMap((table) => [[table.ranking.name], linesOf(table, render)]);
  return [[heading], linesOf(standings, render), best, ...rankings]
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

function linesOf(table: PlayerTable, render: Render): string[] {
  const format = standingsFormat(table);
  const widest = (texts: readonly string[]): number => Math.max(0, ...texts.map((text) => text.length));
  const rankWidth = widest(table.rows.map(formatRank));
  const nameWidth = widest(table.rows.map((row) => row.player.name));
  const totalWidth = widest(table.rows.map((row) => render(format(row.total))));
  return table.rows.map((row) =>
    [
      formatRank(row).padStart(rankWidth),
      row.player.name.padEnd(nameWidth),
      render(format(row.total)).padStart(totalWidth),
    ].join('  '),
  );
}
