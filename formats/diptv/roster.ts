import { comparePoints } from '../../scoring/score.ts';
import { newPlayer, type Player, type PlayerId } from '../../tournament/player.ts';
import { tidyText } from '../../tournament/validity/faults.ts';
import { versionOf } from '../../tournament/version.ts';
import type { DiptvRow, DiptvSeat } from './documents.ts';

/** DipTV's documents have no ids, so a player is known by their name and WDR id. */
export class Roster {
  readonly players: Player[] = [];
  /** Each player's line in DipTV's standings, if they have one. */
  readonly rows = new Map<PlayerId, DiptvRow>();
  /** Names that several players share, with no WDR id to tell them apart. */
  readonly shared = new Set<string>();
  readonly #byName = new Map<string, Player[]>();

  constructor(rows: readonly DiptvRow[]) {
    for (const row of rows) {
      this.rows.set(this.#add(row.player_name, row.player_wdr_id, row.ranking === null), row);
    }
  }

  /** Null for a seat with no name. `taken` are those who have a seat on this board already. */
  seated(seat: DiptvSeat | undefined, round: number, taken: readonly (PlayerId | null)[]): PlayerId | null {
    const name = tidyText(seat?.name ?? '');
    if (!seat || name === '') return null;
    const wdrId = String(seat.wdr_id ?? '');
    const named = (this.#byName.get(name) ?? []).filter(
      (player) => player.wdrId === wdrId || player.wdrId === '' || wdrId === '',
    );
    const exact = named.filter((player) => player.wdrId === wdrId);
    const candidates = exact.length > 0 ? exact : named;
    if (candidates.length > 1) this.shared.add(name);
    const likelihood = ({ id }: Player): number => {
      if (taken.includes(id)) return -1;
      const played = this.rows.get(id)?.score_breakdown.find((result) => result.round === round);
      return played ? 1 + Number(comparePoints(played.score ?? 0, seat.score ?? 0) === 0) : 0;
    };
    const [likeliest] = candidates.toSorted((a, b) => likelihood(b) - likelihood(a));
    return likeliest?.id ?? this.#add(name, seat.wdr_id, false);
  }

  #add(written: string, givenId: DiptvSeat['wdr_id'], unranked: boolean): PlayerId {
    const name = tidyText(written);
    const earlier = this.#byName.get(name) ?? [];
    const wdrId = String(givenId ?? '');
    // From who they are and not their rank, so that a private link stays theirs when a later file replaces this one.
    const id = `p-${versionOf([name, wdrId, earlier.filter((other) => other.wdrId === wdrId).length])}`;
    const player = {
      ...newPlayer(id, name),
      wdrId,
      unranked,
      namesake: earlier.length > 0,
    };
    this.players.push(player);
    this.#byName.set(name, [...earlier, player]);
    return player.id;
  }
}
