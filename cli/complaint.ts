import type { Checked } from '../diplomacy/problem.ts';
import { inEnglish } from '../words/languages.ts';

/** Ends a command with a message and no stack trace. */
export class Complaint extends Error {}

/** The value, with its warnings written to standard error. `source` names where it came from. */
export function orComplain<T>(checked: Checked<T>, source = ''): T {
  const prefix = source && `${source}: `;
  if (!checked.ok) throw new Complaint(prefix + inEnglish(checked.problem.message));
  for (const warning of checked.warnings) console.error(`warning: ${prefix}${inEnglish(warning.message)}`);
  return checked.value;
}

const FILE_TROUBLES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder. Check the path.',
  ENOTDIR: 'There is no such file or folder. Check the path.',
  EISDIR: 'This is a folder. Name a file.',
  EACCES: 'You may not open this file. Check its permissions.',
  EBUSY: 'Another program has this file open. Close it there.',
  ENOSPC: 'The disk is full. Free some space.',
};

export function fileComplaint(file: string, error: unknown): Complaint {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return new Complaint(
    `${file}: ${FILE_TROUBLES[code] ?? `It could not be opened (${code}). Check the file and its disk.`}`,
  );
}
