import { writeFile } from 'node:fs/promises';
import { usualLanguage } from '../../print/document.ts';
import { findDocument } from '../../print/documents.ts';
import { type PaperId, paperFor } from '../../print/paper.ts';
import { print } from '../../print/print.ts';
import { isLoopback } from '../../server/laptop/phone-address.ts';
import { homeOnPaper } from '../../server/presenters/addresses.ts';
import { printSources } from '../../server/printing/print-sources.ts';
import { DIRECTOR } from '../../tournament/views/audience.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { ENGLISH, inEnglish } from '../../words/languages.ts';
import { say } from '../../words/message.ts';
import { fileComplaint, orComplain } from '../complaint.ts';
import { type DataOption, storedTournament, withExistingStore } from '../stored.ts';

interface Options extends DataOption {
  readonly tournament: string;
  readonly round?: number;
  readonly paper?: PaperId;
  readonly language?: string;
  readonly url?: string;
  readonly set?: readonly string[];
  readonly out: string;
}

export async function run(document: string, options: Options): Promise<void> {
  const order = {
    document,
    round: options.round ?? null,
    paper: options.paper ?? paperFor(Intl.DateTimeFormat().resolvedOptions().locale),
    choices: Object.fromEntries(
      (options.set ?? []).map((pair) => [pair.split('=')[0], pair.split('=')[1] ?? '']),
    ),
  };
  const { pdf, pages, unprintable } = await withExistingStore(options.data, async (store) => {
    const view = viewOf(await storedTournament(store, options.tournament), DIRECTOR);
    const served = await store.settings.get('address-served');
    const home = homeOnPaper(await store.pairings.read(options.tournament));
    const address = options.url ?? home ?? served;
    const hallAddress = address === home && served && !isLoopback(served) ? served : null;
    const language = options.language ?? usualLanguage(view.tournament, ENGLISH);
    const printed = orComplain(
      await print(await printSources(store, view, address, hallAddress), { ...order, language }),
    );
    if (!findDocument(document)?.addressed) return printed;
    if (address) await store.settings.set('address-printed', address);
    else
      console.error(
        'warning: this folder has never been served, so there are no QR codes. Give the address with --url.',
      );
    return printed;
  });
  if (unprintable.length > 0)
    console.error(
      `warning: no font has ${unprintable.join(' ')}, so each prints as a question mark. Spell the name another way.`,
    );
  await writeFile(options.out, pdf).catch((error: unknown) =>
    Promise.reject(fileComplaint(options.out, error)),
  );
  console.error(
    `Wrote ${inEnglish(say('{pages, plural, one {# page} other {# pages}}', { pages }))} to ${options.out}.`,
  );
}
