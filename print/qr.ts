import qrcode from 'qrcode';

interface Qr {
  /** Modules across, without the quiet border. */
  readonly size: number;
  /** Each stretch of dark modules in a row. */
  readonly runs: readonly { x: number; y: number; length: number }[];
}

export function qrOf(address: string): Qr {
  const { size, data } = qrcode.create(address, { errorCorrectionLevel: 'M' }).modules;
  const rows = Array.from({ length: size }, (_, y) => data.subarray(y * size, (y + 1) * size).join(''));
  return {
    size,
    runs: rows.flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map((run) => ({ x: run.index, y, length: run[0].length })),
    ),
  };
}
