// What every way of installing Topboard must be able to do, with an invented board.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** `topboard` runs the command in `folder`. */
export async function importAndPrint(folder, topboard) {
  const rows = [...'AEFGIRT'].map(
    (power, index) => `1,1,${power},Invented ${'甲乙丙丁戊己庚'[index]},${index + 1},1907`,
  );
  writeFileSync(join(folder, 'trial.csv'), ['Round,Board,Power,Player,Centres,Year', ...rows].join('\n'));
  await topboard('import', 'trial.csv');
  writeFileSync(join(folder, 'old.csv'), 'Name\nZoé Inventée\nRené Inventé\n', 'latin1');
  await topboard('import', 'old.csv');
  await topboard('print', 'report', '--tournament', 'trial', '--out', 'report.pdf');
  assert.match(readFileSync(join(folder, 'report.pdf'), 'latin1'), /^%PDF[\s\S]*NotoSansJP/);
}

export async function expectServed(origin) {
  assert.match(await (await fetch(`${origin}/t/trial/standings`)).text(), /Invented 庚/);
  for (const path of ['/assets/site.css', '/t/trial/paper/order-pads', '/manual/download'])
    assert.equal((await fetch(origin + path)).status, 200, path);
}
