// Reads a PDF back, as a person and as a phone would.
import jsQR from 'jsqr';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

function open(bytes: Uint8Array) {
  return getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
}

export async function readPages(bytes: Uint8Array) {
  const document = await open(bytes);
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const pieces = (await page.getTextContent()).items.flatMap((item) => {
      if (!('str' in item) || !item.str.trim()) return [];
      const [direction = 1, , , , x = 0, y = 0] = item.transform;
      const left = direction < 0 ? x - item.width : x;
      return [{ text: item.str, left, right: left + item.width, baseline: height - y, size: item.height }];
    });
    pages.push({ width, height, pieces, text: pieces.map(({ text }) => text).join(' ') });
  }
  await document.destroy();
  return pages;
}

export async function readPdf(bytes: Uint8Array) {
  return (await readPages(bytes)).map(({ text }) => text);
}

/** Looks at one part of the first page, given in fractions of it. */
export async function scanQr(bytes: Uint8Array, [left, top, right, bottom] = [0, 0, 1, 1]) {
  const document = await open(bytes);
  const page = await document.getPage(1);
  const viewport = page.getViewport({ scale: 3 });
  const { context } = (
    document.canvasFactory as { create(width: number, height: number): { context: CanvasRenderingContext2D } }
  ).create(viewport.width, viewport.height);
  await page.render({ canvasContext: context, viewport }).promise;
  const part = context.getImageData(
    left * viewport.width,
    top * viewport.height,
    Math.floor((right - left) * viewport.width),
    Math.floor((bottom - top) * viewport.height),
  );
  await document.destroy();
  return jsQR(part.data, part.width, part.height)?.data;
}

type Page = Awaited<ReturnType<typeof readPages>>[number];

export function outsideMargins({ width, height, pieces }: Page) {
  return pieces.filter(
    ({ left, right, baseline }) => left < 23 || right > width - 23 || baseline < 23 || baseline > height - 23,
  );
}

export function overlapping({ pieces }: Page) {
  return pieces.filter((one, index) =>
    pieces
      .slice(index + 1)
      .some(
        (other) =>
          Math.abs(one.baseline - other.baseline) < Math.min(one.size, other.size) * 0.7 &&
          Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1,
      ),
  );
}
