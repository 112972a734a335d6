import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';

/** How a PNG and a JPEG begin, in base64. */
const PICTURE = /^(iVBOR|\/9)[A-Za-z0-9+/]+={0,2}$/;

/** For what was read from storage: no logo, or one. */
export function checkLogos(logos: readonly unknown[]): Checked<readonly string[]> {
  const pictures = logos.filter((logo): logo is string => typeof logo === 'string' && PICTURE.test(logo));
  return logos.length <= 1 && pictures.length === logos.length
    ? accept(pictures)
    : refuse('not-a-picture', 'file', say('The logo is not a PNG or a JPEG. Save it as one of those.'));
}
