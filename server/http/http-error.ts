import { inEnglish } from '../../words/languages.ts';
import { type Message, say, sentences } from '../../words/message.ts';

/** Ends a request early with a page that says why. */
export class HttpError extends Error {
  readonly status: number;
  readonly reason: Message;

  constructor(status: number, reason: Message) {
    super(inEnglish(reason));
    this.status = status;
    this.reason = reason;
  }
}

const MISSING = {
  backup: say('There is no such backup.'),
  board: say('There is no such board.'),
  'board call yet': say('No boards have been announced yet.'),
  document: say('There is no such document.'),
  file: say('There is no such file.'),
  form: say('There is no such form.'),
  'game on show': say('There is no recorded game to show here.'),
  league: say('There is no such league.'),
  link: say('There is no such link.'),
  page: say('There is no such page.'),
  person: say('There is no such person.'),
  phase: say('This game has no such phase.'),
  player: say('There is no such player.'),
  'round in the standings': say('That round is not in the standings.'),
  round: say('There is no such round.'),
  'scoring system': say('There is no such scoring system.'),
  screen: say('There is no such screen.'),
  table: say('There is no such table.'),
  'top board yet': say('There is no top board yet.'),
  tournament: say('There is no such tournament.'),
} as const;

/** Answers 404 unless there is a value. */
export function found<T>(value: T | null | undefined, thing: keyof typeof MISSING): T {
  if (value !== null && value !== undefined) return value;
  throw new HttpError(
    404,
    sentences(MISSING[thing], say('Check the address, or start again from the first page.')),
  );
}
