import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import { say } from '../words/message.ts';

const LOGO_LIMITS = { kilobytes: 1024, pixelsAcross: 4000 } as const;

/** Gives the picture in base64. Its size is read from its header, so that printing it cannot exhaust memory. */
export function parseLogo(bytes: Uint8Array): Checked<string> {
  const picture = Buffer.from(bytes);
  const size = picture.length > 32 ? (pngSize(picture) ?? jpegSize(picture)) : null;
  if (size === null) {
    const message = isJpeg(picture)
      ? say('This JPEG is damaged, or of a rare kind that cannot be printed. Save it as a PNG.')
      : say('The logo is not a PNG or a JPEG. Save it as PNG or JPEG.');
    return refuse('not-a-picture', 'file', message);
  }
  if (picture.length > LOGO_LIMITS.kilobytes * 1024 || size > LOGO_LIMITS.pixelsAcross) {
    return refuse(
      'logo-too-big',
      'file',
      say(
        'The logo is too big. Make it smaller than {kilobytes} KB, and at most {pixels} pixels on each side.',
        {
          kilobytes: LOGO_LIMITS.kilobytes,
          pixels: LOGO_LIMITS.pixelsAcross,
        },
      ),
    );
  }
  return accept(picture.toString('base64'));
}

function pngSize(picture: Buffer): number | null {
  const isWhole = picture.toString('latin1', 0, 4) === '\x89PNG' && picture.includes('IEND');
  return isWhole ? Math.max(picture.readUInt32BE(16), picture.readUInt32BE(20)) : null;
}

/** The kinds of JPEG that can be decoded: baseline, extended and progressive, with 8 bits to a sample. */
const FRAME_MARKERS = [0xffc0, 0xffc1, 0xffc2];
const MOST_BITS = 8;
const PADDING = 0xffff;

function isJpeg(picture: Buffer): boolean {
  return picture[0] === 0xff && picture[1] === 0xd8;
}

function jpegSize(picture: Buffer): number | null {
  for (let at = 2; isJpeg(picture) && at + 9 < picture.length; ) {
    const marker = picture.readUInt16BE(at);
    if (FRAME_MARKERS.includes(marker) && picture.readUInt8(at + 4) <= MOST_BITS)
      return Math.max(picture.readUInt16BE(at + 5), picture.readUInt16BE(at + 7));
    at += marker === PADDING ? 1 : 2 + picture.readUInt16BE(at + 2);
  }
  return null;
}
