import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { WATERWAYS } from './borders.mjs';
import { curved, formatLine, simplified } from './curves.mjs';
import { placeIn } from './placing.mjs';
import { HEIGHT, project, WIDTH } from './projection.mjs';
import { cutRegions, isLand, REGIONS } from './regions.mjs';
import { outlineOf } from './tracing.mjs';

const { PROVINCES } = await importTypeScript('../../diplomacy/map/provinces.ts');
const { notationFor } = await importTypeScript('../../adjudicator/notation.ts');
const regions = cutRegions();
const waterways = WATERWAYS.map((line) => formatLine(simplified(curved(line.map(project)), 0.5)));

writeFileSync(
  new URL('../../pictures/map/outlines.generated.ts', import.meta.url),
  `// Made by scripts/map/generate.mjs from Natural Earth, which is in the public domain. Do not edit.
import type { Outline } from './outline.ts';

export const WIDTH = ${WIDTH};
export const HEIGHT = ${HEIGHT};
export const COASTLINE = '${outlineOf(regions, isLand)}';
export const IMPASSABLE = '${outlineNamed('impassable')}';
export const WATERWAYS = '${waterways.join('')}';

export const OUTLINES: readonly Outline[] = [
${PROVINCES.map((province) => `  ${JSON.stringify(describe(province))},`).join('\n')}
];
`,
);

async function importTypeScript(path) {
  const entryPoints = [fileURLToPath(new URL(path, import.meta.url))];
  const [{ text }] = buildSync({ entryPoints, bundle: true, format: 'esm', write: false }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

function outlineNamed(name) {
  const index = REGIONS.indexOf(name);
  return outlineOf(regions, (region) => region === index);
}

function describe(province) {
  const { id, kind } = province;
  const short = kind === 'sea' ? id.toUpperCase() : notationFor('en').place(id);
  const layout = placeIn(regions, { ...province, short });
  const pointOf = (box) => box.at.map(Math.round);
  return {
    id,
    stands: Object.fromEntries(
      layout.stands.map((stand) => [
        stand.location,
        { at: pointOf(stand), aside: stand.aside.map(Math.round) },
      ]),
    ),
    centre: layout.centre && pointOf(layout.centre),
    short: { at: pointOf(layout.short), lines: [short] },
    full: { at: pointOf(layout.full), lines: layout.full.lines },
    vacant: { at: pointOf(layout.vacant), lines: layout.vacant.lines },
    path: outlineNamed(id),
  };
}
