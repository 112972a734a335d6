import { aliases } from './aliases.ts';
import { championships } from './championships.ts';
import { circuits } from './circuits.ts';
import { desk } from './desk.ts';
import { FIRST_SCHEMA } from './first-schema.ts';
import { independentUndo } from './independent-undo.ts';
import { languages } from './languages.ts';
import { ownership } from './ownership.ts';
import { roomDecisions } from './room-decisions.ts';
import { signUps } from './sign-up.ts';
import { type Migration, runScript } from './steps.ts';
import { webHome } from './web-home.ts';

/** A database's `user_version` is how many of these it has had. Once released, a migration never changes: add another. */
export const MIGRATIONS: readonly Migration[] = [
  (database) => runScript(database, FIRST_SCHEMA),
  independentUndo,
  roomDecisions,
  languages,
  aliases,
  webHome,
  championships,
  circuits,
  desk,
  ownership,
  signUps,
];
