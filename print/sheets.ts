import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { type Box, inset } from './box.ts';
import { fitText, LINE_SPACING } from './fitting.ts';
import { type Face, fontBytes, type Run, splitIntoRuns } from './fonts.ts';
import { MARGIN, PAPERS, type PaperId } from './paper.ts';

/** Greys that stay apart on a tired laser printer. */
export const INK = {
  black: '#000000',
  soft: '#555555',
  rule: '#999999',
  tint: '#ececec',
  white: '#ffffff',
} as const;

export interface TextStyle {
  readonly size: number;
  readonly face?: Face;
  readonly align?: 'left' | 'centre' | 'right';
  readonly top?: boolean;
  readonly ink?: string;
}

export interface Stroke {
  readonly weight?: number;
  readonly ink?: string;
  readonly dashed?: boolean;
}

export interface Printed {
  readonly pdf: Uint8Array;
  readonly pages: number;
  /** Characters that no font has. Each was printed as a question mark. */
  readonly unprintable: readonly string[];
}

const ALIGNMENT = { left: 0, centre: 0.5, right: 1 } as const;

/** Puts the middle of a capital letter at the middle of its line. */
const BASELINE_BELOW_MIDDLE = 0.36;

/** A stack of paper being drawn on. Text always goes into a box, and never leaves it or adds a page. */
export class Sheets {
  readonly pdf: PDFKit.PDFDocument;
  readonly #paper: PaperId;
  readonly #fonts = new Set<string>();
  readonly #widths = new Map<string, number>();
  readonly #stamps = new Map<string, { name: string; form: PDFKit.PDFKitReference }>();
  readonly #unprintable = new Set<string>();
  #pages = 0;

  constructor(paper: PaperId, title: string) {
    this.#paper = paper;
    this.pdf = new PDFDocument({
      autoFirstPage: false,
      displayTitle: true,
      info: { Title: title, Creator: 'Topboard' },
    });
  }

  /** Starts a page and returns all of it, edge to edge. */
  wholePage(layout: 'portrait' | 'landscape' = 'portrait'): Box {
    const { width, height } = PAPERS[this.#paper];
    this.pdf.addPage({ size: layout === 'portrait' ? [width, height] : [height, width], margin: 0 });
    this.#pages++;
    return { x: 0, y: 0, width: this.pdf.page.width, height: this.pdf.page.height };
  }

  /** Starts a page and returns what lies inside the margins. */
  page(layout: 'portrait' | 'landscape' = 'portrait'): Box {
    return inset(this.wholePage(layout), MARGIN);
  }

  /** The height inside the margins of an upright page, for counting rows before there is one. */
  get pageHeight(): number {
    return PAPERS[this.#paper].height - 2 * MARGIN;
  }

  text(
    text: string,
    box: Box,
    { size: wanted, face = 'regular', align = 'left', top, ink = INK.black }: TextStyle,
  ): void {
    if (!text) return;
    const { size, lines } = fitText(text, box.width, box.height, wanted, (part) => this.#measure(part, face));
    const lineHeight = size * LINE_SPACING;
    const firstMiddle = box.y + lineHeight / 2 + (top ? 0 : (box.height - lines.length * lineHeight) / 2);
    this.pdf.fillColor(ink);
    for (const [index, line] of lines.entries()) {
      const baseline = firstMiddle + index * lineHeight + size * BASELINE_BELOW_MIDDLE;
      let x = box.x + (box.width - this.#measure(line, face) * size) * ALIGNMENT[align];
      for (const run of splitIntoRuns(line, face, this.#unprintable)) {
        const width = this.#measureRun(run) * size;
        this.useFont(run.font)
          .fontSize(size)
          .text(run.text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
        x += width;
      }
    }
  }

  line(x1: number, y1: number, x2: number, y2: number, stroke: Stroke = {}): void {
    this.#stroke(stroke, () => this.pdf.moveTo(x1, y1).lineTo(x2, y2));
  }

  underline({ x, y, width, height }: Box, stroke: Stroke = {}): void {
    this.line(x, y + height, x + width, y + height, stroke);
  }

  frame({ x, y, width, height }: Box, stroke: Stroke = {}): void {
    this.#stroke(stroke, () => this.pdf.rect(x, y, width, height));
  }

  fill({ x, y, width, height }: Box, ink: string): void {
    this.pdf.rect(x, y, width, height).fill(ink);
  }

  /**
   * Draws once for each key and reuses the drawing after that, which makes a round's 1,500 order slips
   * quick and small. pdfkit has no call for this, so we catch what it writes to the page.
   */
  stamp(key: string, box: Box, draw: (box: Box) => void): void {
    const { page } = this.pdf;
    let stamp = this.#stamps.get(key);
    if (!stamp) {
      const resources = { Font: {}, XObject: {} };
      const form = this.pdf.ref({
        Type: 'XObject',
        Subtype: 'Form',
        BBox: [-9, -9, box.width + 9, box.height + 9],
        Resources: resources,
      });
      page.write = (chunk: Buffer) => form.write(chunk);
      draw({ ...box, x: 0, y: 0 });
      Reflect.deleteProperty(page, 'write');
      Object.assign(resources, { Font: { ...page.fonts }, XObject: { ...page.xobjects } });
      form.end(undefined);
      stamp = { name: `Stamp${this.#stamps.size}`, form };
      this.#stamps.set(key, stamp);
    }
    page.xobjects[stamp.name] = stamp.form;
    this.pdf.save().translate(box.x, box.y).addContent(`/${stamp.name} Do`).restore();
  }

  useFont(name: string): PDFKit.PDFDocument {
    if (!this.#fonts.has(name)) this.pdf.registerFont(name, fontBytes(name));
    this.#fonts.add(name);
    return this.pdf.font(name);
  }

  async finish(): Promise<Printed> {
    const bytes = buffer(this.pdf);
    this.pdf.end();
    return { pdf: await bytes, pages: this.#pages, unprintable: [...this.#unprintable] };
  }

  #stroke({ weight = 0.5, ink = INK.rule, dashed }: Stroke, trace: () => void): void {
    this.pdf.lineWidth(weight);
    if (dashed) this.pdf.dash(3, { space: 3 });
    trace();
    this.pdf.stroke(ink);
    if (dashed) this.pdf.undash();
  }

  #measure(text: string, face: Face): number {
    return splitIntoRuns(text, face, this.#unprintable).reduce(
      (width, run) => width + this.#measureRun(run),
      0,
    );
  }

  #measureRun({ font, text }: Run): number {
    const key = `${font} ${text}`;
    const width = this.#widths.get(key) ?? this.useFont(font).fontSize(1).widthOfString(text);
    this.#widths.set(key, width);
    return width;
  }
}
