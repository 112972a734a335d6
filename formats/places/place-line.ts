// One line of a list of places, as people type it.

export interface PlaceLine {
  /** "tie" for an equals sign alone, which shares the place above. Null if the line gives no place. */
  readonly place: number | 'tie' | null;
  /** The place is marked as shared. */
  readonly isJoint: boolean;
  readonly name: string;
  /** Whatever else the line holds, such as a score or a country. */
  readonly rest: string;
}

const MEDALS = ['🥇', '🥈', '🥉'];
const BULLET = /^(?:> ?)*(?:[-–*•·] )?/;
const PLACE = new RegExp(
  [
    String.raw`^\(?(?:#|no\.? ?|n° ?|place |rank )?`,
    '(?<before>= ?|t[- ]?|joint |tied? |equal )?',
    String.raw`(?<place>\d{1,3})(?:[.,]0+)?(?<range>[-–]\d{1,3})?(?![.,]?\d)`,
    String.raw`(?:st|nd|rd|th|i?[eè]me|[eè]re|er|re|e|º|°)?(?<glued>t)?(?!\p{L})(?: place\b)?[.):]*`,
    String.raw`(?<after> ?=| ?\((?:t|tied?|joint|=)\)| ex[- ]?(?:ae|æ)quo)?[.):,]*(?: ?[-–—:] )? ?`,
  ].join(''),
  'iu',
);
/** A dash between spaces, a bracket, a colon, dot leaders or a number. */
const END_OF_NAME = / [-–—=] | ?[([:]| ?\.{2,}|(?:, ?| )(?=[-+−]?\d)/;

/** The place at the start of the text, and what follows it. */
export function leadingPlace(text: string): Pick<PlaceLine, 'place' | 'isJoint' | 'rest'> {
  const bulletless = text.replaceAll('**', '').replace(BULLET, '');
  const medal = MEDALS.find((one) => bulletless.startsWith(one));
  const plain = bulletless.slice(medal?.length ?? 0).trimStart();
  const match = PLACE.exec(plain);
  if (match?.groups) {
    const { place, before, range, glued, after } = match.groups;
    const isJoint = Boolean(before ?? range ?? glued ?? after);
    return { place: Number(place), isJoint, rest: plain.slice(match[0].length) };
  }
  if (medal) return { place: MEDALS.indexOf(medal) + 1, isJoint: false, rest: plain };
  if (plain.startsWith('=')) return { place: 'tie', isJoint: true, rest: plain.slice(1).trimStart() };
  return { place: null, isJoint: false, rest: plain };
}

/** "2= Ada Okoro (Lagos) 45.5" */
export function readTypedLine(text: string): PlaceLine {
  const { rest: named, ...place } = leadingPlace(text);
  const end = END_OF_NAME.exec(named)?.index ?? named.length;
  return {
    ...place,
    name: named.slice(0, end).replace(/[ ,;]+$/, ''),
    rest: named.slice(end).replace(/^(?:[ ,:.=]|[-–—] )+/, ''),
  };
}
