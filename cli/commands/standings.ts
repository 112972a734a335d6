import { formatStandings } from '../../formats/standings-json.ts';
import { formatStandingsText } from '../../formats/standings-text.ts';
import { DIRECTOR } from '../../tournament/views/audience.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { inEnglish } from '../../words/languages.ts';
import { archiveIn, readFiles } from '../event-input.ts';

export async function run(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const view = viewOf((await archiveIn(await readFiles(paths), {})).tournament, DIRECTOR);
  console.log(json ? JSON.stringify(formatStandings(view)) : formatStandingsText(view, inEnglish));
}
