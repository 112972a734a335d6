import { linkToHome } from '../../server/web-home/laptop/linking.ts';
import { inEnglish } from '../../words/languages.ts';
import { orComplain } from '../complaint.ts';
import { type DataOption, withStore } from '../stored.ts';

interface Options extends DataOption {
  readonly to: string;
  readonly code: string;
}

export async function run(slug: string, { data, to, code }: Options): Promise<void> {
  console.error(
    'Whoever owns the web home can read everything, hidden results and e-mail addresses included, and could watch ballots as they pass.',
  );
  const done = await withStore(data, async (store) =>
    orComplain(await linkToHome(store, { slug, address: to, code })),
  );
  console.error(`${inEnglish(done)} A server on this data folder will keep it up to date there.`);
}
