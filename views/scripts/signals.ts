// Events on `document`, by which the page's separate scripts hear of each other.

/** The page's contents were replaced with newer ones. */
export const REFRESHED = 'topboard:refreshed';

/** The server was heard from. The detail is its time. */
export const HEARD = 'topboard:heard';

/** A form's previews were drawn again. */
export const PREVIEWED = 'topboard:previewed';

/** A form was answered without leaving the page, so its news is still to be fetched. */
export const ANSWERED = 'topboard:answered';
