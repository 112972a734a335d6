// Turns any PNG or JPEG into a small, plain one. pdfkit garbles some kinds, and is slow on large ones.

import jpeg, { type RawImageData } from 'jpeg-js';
import { PNG } from 'pngjs';

/** Each in base64. */
export interface FittedLogo {
  readonly paper: string;
  /** For the previews, where one page holds a copy for each document. */
  readonly thumbnail: string;
}

/** Four bytes to a pixel: red, green, blue and opacity. */
type Pixels = RawImageData<Buffer>;

/** Paper's is sharp across a poster, and under the 1 MB that a logo may take even if it cannot be compressed. */
const MOST_PIXELS = { paper: 330_000, thumbnail: 12_000 } as const;

const JPEG_QUALITY = 92;
/** Some programs leave it out. */
const JPEG_END = Buffer.from([0xff, 0xd9]);
const PNG_RGB = 2;

const ADOBE_MARKER = Buffer.from('\xff\xee\x00\x0eAdobe', 'latin1');
const ADOBE_TRANSFORM_AT = 15;

/** Null if the picture is damaged. */
export function fitLogo(base64: string): FittedLogo | null {
  const bytes = Buffer.from(base64, 'base64');
  try {
    const fitted = bytes[0] === 0xff ? readJpeg(bytes) : readPng(bytes);
    return {
      paper: fitted(MOST_PIXELS.paper).toString('base64'),
      thumbnail: fitted(MOST_PIXELS.thumbnail).toString('base64'),
    };
  } catch {
    return null;
  }
}

/** Gives the picture again, in at most so many pixels. */
type Fitter = (most: number) => Buffer;

function readPng(bytes: Buffer): Fitter {
  // Some programs add bytes after the last chunk, and the decoder refuses those.
  const source = PNG.sync.read(bytes.subarray(0, bytes.lastIndexOf('IEND') + 8));
  return (most) => PNG.sync.write(Object.assign(new PNG(), onWhite(source, most)), { colorType: PNG_RGB });
}

function readJpeg(bytes: Buffer): Fitter {
  // Adobe's marker may say that the colours are plain RGB, and the decoder has to be told.
  const marker = bytes.indexOf(ADOBE_MARKER);
  const colorTransform = marker < 0 ? undefined : bytes[marker + ADOBE_TRANSFORM_AT] !== 0;
  const source = jpeg.decode(Buffer.concat([bytes, JPEG_END]), { colorTransform, maxMemoryUsageInMB: 1024 });
  // The source's Exif goes with it, since that says which way up the picture is.
  return (most) => jpeg.encode({ ...source, comments: [], ...onWhite(source, most) }, JPEG_QUALITY).data;
}

/** Each new pixel is the mean of those that it covers, as they would look on white paper. */
function onWhite(source: Pixels, most: number): Pixels {
  const scale = Math.min(1, Math.sqrt(most / (source.width * source.height)));
  const width = Math.max(1, Math.floor(source.width * scale));
  const height = Math.max(1, Math.floor(source.height * scale));
  const data = Buffer.alloc(4 * width * height, 255);
  for (let y = 0; y < height; y++) {
    const rows = covered(y, height, source.height);
    for (let x = 0; x < width; x++) {
      const columns = covered(x, width, source.width);
      for (let colour = 0; colour < 3; colour++)
        data[4 * (y * width + x) + colour] = 255 - meanInk(source, rows, columns, colour);
    }
  }
  return { width, height, data };
}

interface Span {
  readonly from: number;
  readonly to: number;
}

function covered(index: number, count: number, sourceCount: number): Span {
  return {
    from: Math.floor((index * sourceCount) / count),
    to: Math.floor(((index + 1) * sourceCount) / count),
  };
}

function meanInk({ data, width }: Pixels, rows: Span, columns: Span, colour: number): number {
  let ink = 0;
  for (let y = rows.from; y < rows.to; y++)
    for (let at = 4 * (y * width + columns.from); at < 4 * (y * width + columns.to); at += 4)
      ink += (255 - (data[at + colour] ?? 0)) * (data[at + 3] ?? 0);
  return Math.round(ink / (255 * (rows.to - rows.from) * (columns.to - columns.from)));
}
