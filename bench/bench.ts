import { cpus } from 'node:os';
import { adjudication } from './adjudication.ts';
import { bystanders } from './bystanders.ts';
import { killRepeatedly } from './crashes.ts';
import { type Figure, formatFigure, isMet } from './figures.ts';
import { live } from './live.ts';
import { printing } from './printing.ts';
import { room } from './room.ts';
import { seeding } from './seeding.ts';
import { site } from './site.ts';
import { webHome } from './web-home.ts';

const KILLS = 200;

async function* crashes(): AsyncGenerator<Figure> {
  const { acknowledged, unacknowledged, faults } = await killRepeatedly(KILLS);
  const note = `${acknowledged} writes acknowledged, ${unacknowledged} more stored whole. ${faults.join('. ')}`;
  yield {
    what: `Writes lost or half stored in ${KILLS} kills`,
    value: faults.length,
    unit: 'faults',
    atMost: 0,
    note,
  };
}

const USUAL_PARTS = { site, live, room, bystanders, 'web-home': webHome, printing, seeding, adjudication };
const PARTS = new Map<string, () => Iterable<Figure> | AsyncIterable<Figure>>(
  Object.entries({ ...USUAL_PARTS, crashes }),
);

const asked = process.argv.slice(2);
console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(USUAL_PARTS)) {
  const part = PARTS.get(name);
  if (!part) {
    console.error(`There is no part called “${name}”. Choose from ${[...PARTS.keys()].join(', ')}.`);
    process.exit(2);
  }
  for await (const figure of part()) {
    console.log(formatFigure(figure));
    if (!isMet(figure)) process.exitCode = 1;
  }
}
