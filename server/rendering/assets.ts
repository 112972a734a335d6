import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../../db/secrets.ts';
import { installedFile } from '../installation.ts';

interface Asset {
  readonly bytes: Buffer;
  /** Changes with the contents, so a browser may keep an asset for ever. */
  readonly address: string;
}

let assets: ReadonlyMap<string, Asset> | undefined;

/** The built stylesheet, scripts and font, by file name. */
export function allAssets(): ReadonlyMap<string, Asset> {
  const folder = installedFile('dist/assets');
  assets ??= new Map(
    readdirSync(folder).map((name) => {
      const bytes = readFileSync(join(folder, name));
      return [name, { bytes, address: `/assets/${name}?v=${digest(bytes.toString('latin1')).slice(0, 8)}` }];
    }),
  );
  return assets;
}

export function assetAddress(name: string): string {
  const asset = allAssets().get(name);
  if (!asset) throw new Error(`The build made no ${name}`);
  return asset.address;
}
