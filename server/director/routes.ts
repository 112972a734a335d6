import type { Route } from '../http/route.ts';
import { ANNOUNCE_ROUTES } from './announce.ts';
import { AWARD_ROUTES } from './awards.ts';
import { BACKUP_ROUTES } from './backups.ts';
import { BOARD_PRINT_ROUTES } from './board-print.ts';
import { BOARD_ROOM_ROUTES } from './board-room.ts';
import { BOARD_SETTINGS_ROUTES } from './board-settings.ts';
import { CLOCK_ROUTES } from './clock.ts';
import { CUT_ROUTES } from './cut.ts';
import { FILE_ROUTES } from './files.ts';
import { HISTORY_ROUTES } from './history.ts';
import { IMPORT_ROUTES } from './import.ts';
import { INBOX_ROUTES } from './inbox.ts';
import { LAPTOP_ROUTES } from './laptop.ts';
import { NEW_BOARD_ROUTES } from './new-board.ts';
import { OPEN_FILE_ROUTES } from './open-file.ts';
import { OWN_SYSTEM_ROUTES } from './own-systems.ts';
import { OWNERSHIP_ROUTES } from './ownership.ts';
import { PERSONAL_DATA_ROUTES } from './personal-data.ts';
import { PLAYER_ROUTES } from './player.ts';
import { PLAYERS_ROUTES } from './players.ts';
import { PRINT_ROUTES } from './print.ts';
import { RANKING_LIST_ROUTES } from './rankings.ts';
import { RESCUE_ROUTES } from './rescue.ts';
import { RESULT_ROUTES } from './result.ts';
import { ROLL_CALL_ROUTES } from './roll-call.ts';
import { ROOM_ROUTES } from './room.ts';
import { ROUND_ROUTES } from './round.ts';
import { ROUNDS_ROUTES } from './rounds.ts';
import { SCREEN_ROUTES } from './screens.ts';
import { SEATS_ROUTES } from './seats.ts';
import { SETTINGS_ROUTES } from './settings.ts';
import { SHEET_ROUTES } from './sheets.ts';
import { TEAM_ROUTES } from './teams.ts';
import { TODAY_ROUTES } from './today.ts';
import { TOP_BOARD_ROUTES } from './top-board.ts';
import { TOURNAMENTS_ROUTES } from './tournaments.ts';
import { VARIANT_ROUTES } from './variants.ts';

export const DIRECTOR_ROUTES: readonly Route[] = [
  ...ANNOUNCE_ROUTES,
  ...AWARD_ROUTES,
  ...BACKUP_ROUTES,
  ...BOARD_PRINT_ROUTES,
  ...BOARD_ROOM_ROUTES,
  ...BOARD_SETTINGS_ROUTES,
  ...CLOCK_ROUTES,
  ...CUT_ROUTES,
  ...FILE_ROUTES,
  ...HISTORY_ROUTES,
  ...IMPORT_ROUTES,
  ...INBOX_ROUTES,
  ...LAPTOP_ROUTES,
  ...NEW_BOARD_ROUTES,
  ...OPEN_FILE_ROUTES,
  ...OWN_SYSTEM_ROUTES,
  ...OWNERSHIP_ROUTES,
  ...PERSONAL_DATA_ROUTES,
  ...PLAYER_ROUTES,
  ...PLAYERS_ROUTES,
  ...PRINT_ROUTES,
  ...RANKING_LIST_ROUTES,
  ...RESCUE_ROUTES,
  ...RESULT_ROUTES,
  ...ROLL_CALL_ROUTES,
  ...ROOM_ROUTES,
  ...ROUND_ROUTES,
  ...ROUNDS_ROUTES,
  ...SCREEN_ROUTES,
  ...SEATS_ROUTES,
  ...SETTINGS_ROUTES,
  ...SHEET_ROUTES,
  ...TEAM_ROUTES,
  ...TODAY_ROUTES,
  ...TOP_BOARD_ROUTES,
  ...TOURNAMENTS_ROUTES,
  ...VARIANT_ROUTES,
];
