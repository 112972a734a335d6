import { checkRecord } from '../../adjudicator/game/check-record.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import type { Archive } from '../../tournament/archive.ts';
import { checkClocks } from '../../tournament/clock/check.ts';
import { scopeKey } from '../../tournament/clock/clock.ts';
import { findBoard } from '../../tournament/lookup.ts';
import { type Screen, setScreen } from '../../tournament/room/screens.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say, sentences } from '../../words/message.ts';
import { parseLogo } from '../logo.ts';
import type { TournamentFile } from './schema.ts';

export function archiveFrom(tournament: Tournament, file: TournamentFile): Checked<Archive> {
  for (const [id, record] of Object.entries(file.games)) {
    const board = findBoard(tournament, id)?.board;
    if (!board)
      return refuse(
        'unknown-board',
        'games',
        say('There is a recorded game for “{id}”, but no board has that id. Correct the id.', { id }),
      );
    const checked = checkRecord(record);
    if (!checked.ok)
      return refuse(
        checked.problem.code,
        'games',
        sentences(
          say('The recorded game of board {board} has a mistake.', { board: board.name }),
          checked.problem.message,
        ),
      );
  }
  // Of two for one round or board, the first is the one that runs.
  const scopes = file.clocks.map(({ scope }) => scopeKey(scope));
  const clocks = checkClocks(
    file.clocks.filter(({ scope }, index) => scopes.indexOf(scopeKey(scope)) === index),
  );
  if (!clocks.ok) return clocks;
  let screens: readonly Screen[] = [];
  for (const screen of file.screens) {
    const added = setScreen(screens, screen);
    if (!added.ok) return added;
    screens = added.value.screens;
  }
  const logo = file.logo === null ? accept(null) : parseLogo(Buffer.from(file.logo, 'base64'));
  if (!logo.ok) return logo;
  return accept({
    tournament,
    games: file.games,
    clocks: clocks.value,
    screens,
    logo: logo.value,
    mailStops: file.mailStops,
  });
}
