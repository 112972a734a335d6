import { refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';

export const BAD_CODE = refuse(
  'bad-code',
  'code',
  say('That code is wrong, has been used or has expired. Ask the web home’s director for a new one.'),
);

export const UNKNOWN_SECRET = refuse(
  'unknown-secret',
  '',
  say(
    'The web home has ended this link. The tournament goes on here: print any QR codes again. To link again, ask its director for a new code.',
  ),
);

/** The laptop dials again, and is then told how things stand. */
export const OVERTAKEN = refuse(
  'overtaken',
  '',
  say('Something has changed at the web home. Connecting again.'),
);

export const NOT_NOW = refuse(
  'stale',
  '',
  say('Who holds this tournament has changed since you opened this page. Read it again first.'),
);

export const STILL_LINKED = refuse(
  'linked',
  '',
  say('This tournament is linked to a web home. End the link first, under “Web home”.'),
);
