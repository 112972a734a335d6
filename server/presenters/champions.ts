import { playerName } from '../../tournament/lookup.ts';
import { championsOf } from '../../tournament/standings/champions.ts';
import type { View } from '../../tournament/views/view.ts';

export interface Champions {
  readonly champions: readonly string[];
}

export function championNames(view: View): string[] {
  return championsOf(view).map((row) => playerName(view.tournament, row.player.id));
}
