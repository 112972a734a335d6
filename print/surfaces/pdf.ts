import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';
import type { Box } from '../box.ts';
import { FACE_FONTS, fontBytes } from '../fonts.ts';
import { imageAddress, type Lettering, type Pen, type Surface } from './surface.ts';

/** A stamp's lines may reach this far past its box. */
const BLEED = 9;

export class PdfSurface implements Surface {
  readonly isDrawing = true;
  readonly #pdf: PDFKit.PDFDocument;
  readonly #fonts = new Set<string>();
  readonly #stamps = new Map<string, { name: string; form: PDFKit.PDFKitReference }>();

  constructor(title: string, language: string) {
    this.#pdf = new PDFDocument({
      autoFirstPage: false,
      displayTitle: true,
      lang: language,
      info: { Title: title, Creator: 'Topboard' },
    });
  }

  page(width: number, height: number): void {
    this.#pdf.addPage({ size: [width, height], margin: 0 });
  }

  letter({ text, font, x, baseline, size, ink }: Lettering): void {
    this.#pdf
      .font(this.#registered(font), size)
      .fillColor(ink)
      .text(text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
  }

  stroke(path: string, { weight, ink, dashed }: Pen): void {
    if (dashed) this.#pdf.dash(3, { space: 3 });
    this.#pdf.lineWidth(weight).path(path).stroke(ink);
    if (dashed) this.#pdf.undash();
  }

  fill(path: string, ink: string): void {
    this.#pdf.path(path).fill(ink);
  }

  picture(svg: string, { x, y, width, height }: Box): void {
    const fontCallback = (_family: string, bold: boolean): string =>
      this.#registered(FACE_FONTS[bold ? 'bold' : 'regular']);
    drawSvg(this.#pdf, svg, x, y, {
      width,
      height,
      assumePt: true,
      preserveAspectRatio: 'xMidYMid meet',
      fontCallback,
    });
  }

  image(base64: string, { x, y, width, height }: Box): void {
    this.#pdf.image(imageAddress(base64), x, y, { fit: [width, height], align: 'center', valign: 'center' });
  }

  upsideDown({ x, y, width, height }: Box, draw: () => void): void {
    this.#pdf.save().rotate(180, { origin: [x + width / 2, y + height / 2] });
    draw();
    this.#pdf.restore();
  }

  /**
   * A round has some 1,500 order slips, and drawing their ruling once keeps the file quick and small.
   * pdfkit has no call for this, so we catch what it writes to the page.
   */
  stamp(key: string, box: Box, draw: () => void): void {
    const { page } = this.#pdf;
    let stamp = this.#stamps.get(key);
    if (!stamp) {
      const resources = {};
      const bounds = [-BLEED, -BLEED, box.width + BLEED, box.height + BLEED];
      const form = this.#pdf.ref({ Type: 'XObject', Subtype: 'Form', BBox: bounds, Resources: resources });
      page.write = (chunk: Buffer) => form.write(chunk);
      draw();
      Reflect.deleteProperty(page, 'write');
      Object.assign(resources, { Font: { ...page.fonts }, XObject: { ...page.xobjects } });
      form.end(undefined);
      stamp = { name: `Stamp${this.#stamps.size}`, form };
      this.#stamps.set(key, stamp);
    }
    page.xobjects[stamp.name] = stamp.form;
    this.#pdf.save().translate(box.x, box.y).addContent(`/${stamp.name} Do`).restore();
  }

  finish(): Promise<Uint8Array> {
    const bytes = buffer(this.#pdf);
    this.#pdf.end();
    return bytes;
  }

  #registered(font: string): string {
    if (!this.#fonts.has(font)) this.#pdf.registerFont(font, fontBytes(font));
    this.#fonts.add(font);
    return font;
  }
}
