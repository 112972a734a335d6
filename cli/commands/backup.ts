import { copyFile } from 'node:fs/promises';
import { fileComplaint } from '../complaint.ts';
import { type DataOption, withExistingStore } from '../stored.ts';

export async function run({ data, out }: DataOption & { out?: string }): Promise<void> {
  const made = await withExistingStore(data, ({ backups }) => backups.make('asked'));
  if (out) await copyFile(made, out).catch((error: unknown) => Promise.reject(fileComplaint(out, error)));
  console.log(out ?? made);
}
