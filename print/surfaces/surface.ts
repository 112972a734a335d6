import type { Box } from '../box.ts';
import type { Run } from '../fonts.ts';

export interface Lettering extends Run {
  readonly x: number;
  readonly baseline: number;
  readonly width: number;
  readonly size: number;
  readonly ink: string;
}

export interface Pen {
  readonly weight: number;
  readonly ink: string;
  readonly dashed: boolean;
}

/** What is drawn on: a PDF, or a preview. Paths are in SVG's notation. */
export interface Surface {
  /** False once it wants no more, so that the rest of a document is only counted. */
  readonly isDrawing: boolean;
  page(width: number, height: number): void;
  letter(lettering: Lettering): void;
  stroke(path: string, pen: Pen): void;
  fill(path: string, ink: string): void;
  picture(svg: string, box: Box): void;
  image(base64: string, box: Box): void;
  upsideDown(box: Box, draw: () => void): void;
  /** `draw` works from the origin, and need only run once for each key. */
  stamp(key: string, box: Box, draw: () => void): void;
}

/** For counting pages. */
export const NO_SURFACE: Surface = {
  isDrawing: false,
  page() {},
  letter() {},
  stroke() {},
  fill() {},
  picture() {},
  image() {},
  upsideDown() {},
  stamp() {},
};

export function imageAddress(base64: string): string {
  return `data:image/${base64.startsWith('/9j/') ? 'jpeg' : 'png'};base64,${base64}`;
}
