// Each board's map: its recorded game, or else who owns each centre by its score sheet.
import type { GameRecord } from '../../adjudicator/game/record.ts';
import { replay } from '../../adjudicator/game/replay.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { drawMap, type Scene, sceneOf, sceneOfPosition } from '../../pictures/map/map.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { boardTitle, calledSeats } from '../../tournament/board-call.ts';
import { ordersLanguage } from '../../tournament/lookup.ts';
import { countsOf, latestOwners, ownersTitle } from '../../tournament/ownership/owners.ts';
import { isReleased } from '../../tournament/round.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { joined, say } from '../../words/message.ts';
import { gameSeen } from '../games/shown.ts';
import { chipOf } from '../presenters/power.ts';
import { type Slides, saying } from './paging.ts';
import { SLIDE } from './slide.ts';

/** The top board if it has a map; else each board of the latest round that has one, in turn. */
export const mapSlides: Slides = async (visit, _, language) => {
  const { tournament } = visit;
  const boards = tournament.rounds.findLast(isReleased)?.boards ?? [];
  const scenes = await Promise.all(
    boards.map(async (board) => {
      const scene = latestScene(tournament, board, await gameSeen(visit, board));
      return scene ? [{ board, scene }] : [];
    }),
  );
  const mapped = scenes.flat();
  const final = mapped.filter(({ board }) => board.top);
  if (mapped.length === 0) return saying(say('Map'), say('No recorded game can be shown yet.'));
  return (final.length > 0 ? final : mapped).map(({ board, scene }) => {
    const counts = countsOf(scene.centres ?? {});
    const seats = calledSeats(tournament, board).map(({ power, name }) => ({
      chip: chipOf(STANDARD, power),
      name,
      centres: counts[power ?? ''] ?? 0,
    }));
    return {
      heading: joined(' · ', [boardTitle(board), scene.title ?? '']),
      isMap: true,
      body: SLIDE.map({
        map: drawMap(scene, language.text, { language: ordersLanguage(tournament, board) }),
        seats,
      }),
    };
  });
};

/** The recorded game has units and orders too, so the typed owners show only when they go further. */
function latestScene(tournament: PublicTournament, board: PublicBoard, record: GameRecord): Scene | null {
  const typed = latestOwners(tournament, board);
  const { reports, current, counts } = replay(record);
  if (typed && (record.length === 0 || (typed.year >= current.phase.year && !counts[typed.year])))
    return { title: ownersTitle(typed.year), centres: typed.centres };
  if (record.length === 0) return null;
  const last = current.isSetByHand ? undefined : reports.at(-1);
  return last ? sceneOf(last) : { ...sceneOfPosition(current.position), title: current.label };
}
