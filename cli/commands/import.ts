import { importArchive } from '../../db/archives.ts';
import { Complaint, orComplain } from '../complaint.ts';
import { archiveIn, type EncodingOption, readFiles } from '../event-input.ts';
import { COMMAND_LINE, type DataOption, withStore } from '../stored.ts';

export async function run(
  paths: string[],
  { data, replace = false, ...reading }: DataOption & EncodingOption & { replace?: boolean },
): Promise<void> {
  const [file] = paths;
  const archive = await archiveIn(await readFiles(paths), reading);
  const { slug, name } = archive.tournament;
  const imported = await withStore(data, (store) => importArchive(store, COMMAND_LINE, archive, replace));
  if (!imported.ok && imported.problem.code === 'slug-taken') {
    throw new Complaint(
      `${file}: There is already a tournament at “${slug}”. Add --replace to replace it, or change the file’s slug.`,
    );
  }
  orComplain(imported, file);
  console.error(`Imported ${name}. Its address is /t/${slug}.`);
}
