import { escaped } from '../../pictures/svg.ts';
import type { Box } from '../box.ts';
import { FACE_FONTS } from '../fonts.ts';
import { imageAddress, type Lettering, type Pen, type Surface } from './surface.ts';

const short = (length: number): string => String(Math.round(length * 10) / 10);

/** A document's first page as SVG, drawn by the same code as the PDF. */
export class PreviewSurface implements Surface {
  readonly #parts: string[] = [];
  #pages = 0;
  #size = '';
  readonly #description: string;

  constructor(label: string, language: string) {
    this.#description = `role="img" aria-label="${escaped(label)}" lang="${escaped(language)}"`;
  }

  get isDrawing(): boolean {
    return this.#pages <= 1;
  }

  get svg(): string {
    return `<svg viewBox="0 0 ${this.#size}" ${this.#description} font-family="'Noto Sans', sans-serif" color="#000">${this.#parts.join('')}</svg>`;
  }

  page(width: number, height: number): void {
    if (++this.#pages > 1) return;
    this.#size = `${width} ${height}`;
    this.#add(`<rect width="${width}" height="${height}" fill="#fff"/>`);
  }

  letter({ text, font, x, baseline, width, size, ink }: Lettering): void {
    const face = font === FACE_FONTS.title ? ` font-family="'Topboard Serif', serif"` : '';
    const weight = font.endsWith('Bold') ? ' font-weight="700"' : '';
    const place = `x="${short(x)}" y="${short(baseline)}" font-size="${short(size)}" textLength="${short(width)}" lengthAdjust="spacingAndGlyphs"`;
    this.#add(`<text ${place} fill="${ink}"${face}${weight}>${escaped(text)}</text>`);
  }

  stroke(path: string, { weight, ink, dashed }: Pen): void {
    this.#add(
      `<path d="${path}" fill="none" stroke="${ink}" stroke-width="${weight}"${dashed ? ' stroke-dasharray="3"' : ''}/>`,
    );
  }

  fill(path: string, ink: string): void {
    this.#add(`<path d="${path}" fill="${ink}"/>`);
  }

  picture(svg: string, box: Box): void {
    this.#add(`<svg ${placed(box)}>${svg}</svg>`);
  }

  image(base64: string, box: Box): void {
    this.#add(`<image ${placed(box)} href="${imageAddress(base64)}"/>`);
  }

  upsideDown({ x, y, width, height }: Box, draw: () => void): void {
    this.#transformed(`rotate(180 ${x + width / 2} ${y + height / 2})`, draw);
  }

  stamp(_key: string, { x, y }: Box, draw: () => void): void {
    if (this.isDrawing) this.#transformed(`translate(${x} ${y})`, draw);
  }

  #transformed(transform: string, draw: () => void): void {
    this.#add(`<g transform="${transform}">`);
    draw();
    this.#add('</g>');
  }

  #add(part: string): void {
    if (this.isDrawing) this.#parts.push(part);
  }
}

function placed({ x, y, width, height }: Box): string {
  return `x="${short(x)}" y="${short(y)}" width="${short(width)}" height="${short(height)}"`;
}
