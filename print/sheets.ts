import type { Language } from '../words/language.ts';
import type { Words } from '../words/message.ts';
import { type Box, inset } from './box.ts';
import { fitText, LINE_SPACING, wrap } from './fitting.ts';
import { type Face, type Run, splitIntoRuns, widthOf } from './fonts.ts';
import { INK, MARGIN, PAPERS, type PaperId } from './paper.ts';
import { qrOf } from './qr.ts';
import type { Pen, Surface } from './surfaces/surface.ts';

export interface TextStyle {
  readonly size: number;
  readonly face?: Face;
  readonly align?: 'left' | 'centre' | 'right';
  readonly top?: boolean;
  readonly ink?: string;
}

const ALIGNMENT = { left: 0, centre: 0.5, right: 1 } as const;
const USUAL_PEN: Pen = { weight: 0.5, ink: INK.rule, dashed: false };

/** Puts the middle of a capital letter at the middle of its line. */
const BASELINE_BELOW_MIDDLE = 0.36;

/** A stack of paper being drawn on. Text always goes into a box, and never leaves it or adds a page. */
export class Sheets {
  readonly surface: Surface;
  readonly language: Language;
  /** Characters that no font has. Each is printed as a question mark. */
  readonly unprintable = new Set<string>();
  pages = 0;
  readonly #paper: PaperId;
  readonly #isTwoSided: boolean;
  /** While `together` runs, how many pages there were before it. */
  #togetherAfter: number | null = null;

  constructor(paper: PaperId, language: Language, surface: Surface, isTwoSided = false) {
    this.#isTwoSided = isTwoSided;
    this.language = language;
    this.#paper = paper;
    this.surface = surface;
  }

  /**
   * Draws pages that stay in one pair of hands. On two-sided paper only these go back to back: any other page
   * may be cut, folded, pinned up or given away, so its back is left empty.
   */
  together(draw: () => void): void {
    this.#togetherAfter = this.pages;
    draw();
    this.#togetherAfter = null;
  }

  /** Starts a page and returns all of it, edge to edge. */
  wholePage(layout: 'portrait' | 'landscape' = 'portrait'): Box {
    const paper = PAPERS[this.#paper];
    const [width, height] = layout === 'portrait' ? [paper.width, paper.height] : [paper.height, paper.width];
    const mayBeBack = this.#togetherAfter !== null && this.pages > this.#togetherAfter;
    const skipsBack = this.#isTwoSided && this.pages % 2 === 1 && !mayBeBack;
    if (skipsBack) this.surface.page(width, height);
    this.surface.page(width, height);
    this.pages += skipsBack ? 2 : 1;
    return { x: 0, y: 0, width, height };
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
    words: Words,
    box: Box,
    { size: wanted, face = 'regular', align = 'left', top, ink = INK.black }: TextStyle,
  ): void {
    const text = this.language.text(words);
    const runsOf = (part: string): Run[] => splitIntoRuns(part, face, this.unprintable);
    // Even text that is only being counted may hold a character to warn of.
    runsOf(text.replaceAll('\n', ' '));
    if (!text || !this.surface.isDrawing) return;
    const measure = (part: string): number => this.textWidth(part, { size: 1, face });
    const { size, lines } = fitText(text, box.width, box.height, wanted, measure);
    const lineHeight = size * LINE_SPACING;
    const firstMiddle = box.y + lineHeight / 2 + (top ? 0 : (box.height - lines.length * lineHeight) / 2);
    for (const [index, line] of lines.entries()) {
      const baseline = firstMiddle + index * lineHeight + size * BASELINE_BELOW_MIDDLE;
      let x = box.x + (box.width - measure(line) * size) * ALIGNMENT[align];
      for (const run of runsOf(line)) {
        const width = widthOf(run) * size;
        this.surface.letter({ ...run, x, baseline, width, size, ink });
        x += width;
      }
    }
  }

  /** The lines that it makes in that width, at its full size. */
  linesOf(words: Words, width: number, { size, face = 'regular' }: TextStyle): string[] {
    return wrap(this.language.text(words), width / size, (part) => this.textWidth(part, { size: 1, face }));
  }

  /** On one line, and at its full size. */
  textWidth(words: Words, { size, face = 'regular' }: TextStyle): number {
    const runs = splitIntoRuns(this.language.text(words), face, this.unprintable);
    return size * runs.reduce((width, run) => width + widthOf(run), 0);
  }

  line(x1: number, y1: number, x2: number, y2: number, pen: Partial<Pen> = {}): void {
    this.surface.stroke(`M${short(x1)} ${short(y1)}L${short(x2)} ${short(y2)}`, { ...USUAL_PEN, ...pen });
  }

  underline({ x, y, width, height }: Box, pen: Partial<Pen> = {}): void {
    this.line(x, y + height, x + width, y + height, pen);
  }

  frame(box: Box, pen: Partial<Pen> = {}): void {
    this.surface.stroke(outline(box), { ...USUAL_PEN, ...pen });
  }

  fill(box: Box, ink: string): void {
    this.surface.fill(outline(box), ink);
  }

  /** As large as fits, in the middle of the box. The caller leaves white around it. */
  qr(address: string, box: Box): void {
    if (!this.surface.isDrawing) return;
    const { size, runs } = qrOf(address);
    const module = Math.min(box.width, box.height) / size;
    const left = box.x + (box.width - module * size) / 2;
    const top = box.y + (box.height - module * size) / 2;
    const squares = runs.map(({ x, y, length }) =>
      outline({ x: left + x * module, y: top + y * module, width: length * module, height: module }),
    );
    this.surface.fill(squares.join(''), INK.black);
  }

  /** Draws once for each key and size, and reuses the drawing after that. */
  stamp(key: readonly (Words | number)[], box: Box, draw: (box: Box) => void): void {
    this.surface.stamp(JSON.stringify([box.width, box.height, ...key]), box, () =>
      draw({ ...box, x: 0, y: 0 }),
    );
  }
}

function short(length: number): number {
  return Math.round(length * 100) / 100;
}

function outline({ x, y, width, height }: Box): string {
  return `M${short(x)} ${short(y)}H${short(x + width)}V${short(y + height)}H${short(x)}Z`;
}
