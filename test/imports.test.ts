import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const RULES = ['diplomacy', 'scoring', 'seeding', 'adjudicator', 'tournament'];
const PURE = [...RULES, 'pictures'];

/** What each folder may import, beside itself. */
const ALLOWED: Record<string, string[]> = {
  words: [],
  diplomacy: [],
  scoring: ['diplomacy'],
  seeding: ['diplomacy'],
  adjudicator: ['diplomacy'],
  tournament: RULES,
  pictures: RULES,
  formats: RULES,
  db: RULES,
  print: PURE,
  views: RULES,
  server: [...PURE, 'formats', 'db', 'print'],
};

function sourcesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  return names.map((name) => {
    const file = posix.join(folder, name.replaceAll('\\', '/'));
    const text = readFileSync(file, 'utf8');
    return {
      file,
      text,
      imports: [...text.matchAll(/(?:^(?:import|export|\})[^'\n]* from |import\()'([^']+)'/gm)].map(
        ([, target = '']) => target,
      ),
    };
  });
}

test.each(Object.entries(ALLOWED))('%s imports only from the folders beneath it', (folder, allowed) => {
  const strays = sourcesIn(folder).flatMap(({ file, imports }) =>
    imports
      .filter(
        (target) =>
          target.startsWith('.') &&
          ![folder, 'words', ...allowed].includes(
            posix.join(posix.dirname(file), target).split('/')[0] ?? '',
          ),
      )
      .map((target) => `${file}: ${target}`),
  );
  expect(strays).toEqual([]);
});

const everySource = [...Object.keys(ALLOWED), 'cli'].flatMap(sourcesIn);

const ownImports = new Map(
  everySource.map(({ file, imports }) => [
    file,
    imports
      .filter((target) => target.startsWith('.'))
      .map((target) => posix.join(posix.dirname(file), target)),
  ]),
);

/** Each circle that a search comes upon, as the files along it. */
function circlesIn(graph: ReadonlyMap<string, string[]>) {
  const circles: string[] = [];
  const finished = new Set<string>();
  const follow = (file: string, path: string[]) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (path.includes(file) || finished.has(file)) return;
    for (const next of graph.get(file) ?? []) follow(next, [...path, file]);
    finished.add(file);
  };
  for (const file of graph.keys()) follow(file, []);
  return circles;
}

test('no file imports itself by way of others, even for a type', () => {
  expect(
    circlesIn(
      new Map([
        ['a', ['b']],
        ['b', ['c', 'a']],
      ]),
    ),
  ).toEqual(['a → b → a']);
  expect(ownImports.get('server/services.ts')).toContain('db/store.ts');
  expect(circlesIn(ownImports)).toEqual([]);
});

test.each(PURE)('%s makes messages, and leaves it to others to put them into a language', (folder) => {
  const rendering = [...ownImports].filter(
    ([file, imports]) =>
      file.startsWith(`${folder}/`) &&
      imports.some((target) => target.startsWith('words/') && target !== 'words/message.ts'),
  );
  expect(rendering.map(([file]) => file)).toEqual([]);
});

test.each(PURE)('%s uses no package, file, clock or chance of its own', (folder) => {
  const impure = sourcesIn(folder).filter(
    ({ text, imports }) =>
      imports.some((target) => !target.startsWith('.')) ||
      /Date\.now|new Date\(\)|Math\.random|performance\.|process\./.test(text),
  );
  expect(impure.map(({ file }) => file)).toEqual([]);
});

test('only the Backstabbr reader, the web home’s link and the outbox reach for the network, so everything else works without one', () => {
  const reaching = ['formats', 'db', 'print', 'server', 'cli']
    .flatMap(sourcesIn)
    .filter(({ text }) =>
      /\bfetch\(|new WebSocket\(|createTransport\(|node:(https|dns|dgram)|\b(request|connect|get)\b[\w, ]*\} from 'node:(http|net)'/.test(
        text,
      ),
    );
  expect(reaching.map(({ file }) => file)).toEqual([
    'server/games/backstabbr-fetch.ts',
    'server/messages/smtp.ts',
    'server/messages/webhook.ts',
    // It asks only Topboard itself, as does the launcher.
    'server/static-site/inner-browser.ts',
    'server/web-home/dial.ts',
    'cli/launcher/launcher.ts',
  ]);
});
