import qrcode from 'qrcode';

export interface Qr {
  /** Across, with the quiet border that a camera needs. */
  readonly size: number;
  readonly path: string;
}

const BORDER = 3;

export function qrOf(address: string): Qr {
  const { modules } = qrcode.create(address, { errorCorrectionLevel: 'M' });
  const squares = [...modules.data].map((dark, index) =>
    dark ? `M${(index % modules.size) + BORDER} ${Math.floor(index / modules.size) + BORDER}h1v1h-1z` : '',
  );
  return { size: modules.size + 2 * BORDER, path: squares.join('') };
}
