import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { digest } from '../../db/secrets.ts';
import { languagesFolder } from '../../words/languages.ts';
import { installedFile } from '../installation.ts';

interface Asset {
  readonly bytes: Buffer;
  /** Changes with the contents, so a browser may keep an asset for ever. */
  readonly address: string;
}

let assets: ReadonlyMap<string, Asset> | undefined;

/** The built stylesheet, scripts and font, by file name. */
export function allAssets(): ReadonlyMap<string, Asset> {
  assets ??= new Map(
    [installedFile('dist/assets'), languagesFolder()]
      .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
      .filter((file) => !file.endsWith('.json'))
      .map((file) => {
        const [name, bytes] = [basename(file), readFileSync(file)];
        return [
          name,
          { bytes, address: `/assets/${name}?v=${digest(bytes.toString('latin1')).slice(0, 8)}` },
        ];
      }),
  );
  return assets;
}

/** A script is built once for each language: `site.js` in English, and `site.fr.js` in French. */
export function assetAddress(name: string, language: string): string {
  const asset = allAssets().get(name.replace('.js', `.${language}.js`)) ?? allAssets().get(name);
  if (!asset) throw new Error(`The build made no ${name}`);
  return asset.address;
}
