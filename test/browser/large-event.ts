// An invented event, with names as long and as alike as a real one's.
import { aBoard, aTournament, ids } from '../builders.ts';

const FIRST =
  'Ada Bruno Chloé Dmitri Émile Fatima Gwen Hiroshi Ingrid Jonas Katarzyna Luis Margaret Mohammed Nia Øystein Priya Rafael Siobhán Tom Valentina William Zoe'.split(
    ' ',
  );
const LAST = 'Okoro Lindqvist Dumont Weiss Haddad Mori Fernández Novak Whitaker Ng Kowalczyk'.split(' ');
const AWKWARD = [
  { name: 'Maria de los Ángeles Fernández-Villaverde y Montenegro' },
  { name: 'Jean-Baptiste de La Rochefoucauld' },
  { name: 'Wolfeschlegelsteinhausenbergerdorff' },
  { name: 'Venkatanarasimha Rajuvaripeta' },
  { name: 'Chris Martin', club: 'Potomac Tea and Knife Society' },
  { name: 'Chris Martin', club: 'Lyon' },
];

/** Round 1 is a draft. Three more players have no seat, each for another reason. */
export function largeEvent(boards: number, parts = {}) {
  const seated = boards * 7;
  return aTournament({
    players: Array.from(
      { length: seated + 3 },
      (_, index) => AWKWARD[index] ?? `${FIRST[index % FIRST.length]} ${LAST[index % LAST.length]}`,
    ),
    rounds: [
      {
        state: 'draft',
        attendance: new Map(
          ['sitting-out', 'standby', 'playing'].map((answer, index) => [`p${seated + index + 1}`, answer]),
        ),
        boards: Array.from({ length: boards }, (_, index) =>
          aBoard({
            id: `b${index + 1}`,
            name: `1-${index + 1}`,
            table: String(index + 1),
            players: ids(index * 7 + 1, index * 7 + 7),
          }),
        ),
      },
    ],
    ...parts,
  });
}
