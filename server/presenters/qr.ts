import { qrOf as modulesOf } from '../../print/qr.ts';

export interface Qr {
  /** Across, with the quiet border that a camera needs. */
  readonly size: number;
  readonly path: string;
}

const BORDER = 3;

export function qrOf(address: string): Qr {
  const { size, runs } = modulesOf(address);
  return {
    size: size + 2 * BORDER,
    path: runs.map(({ x, y, length }) => `M${x + BORDER} ${y + BORDER}h${length}v1h-${length}z`).join(''),
  };
}
