import { readFileSync } from 'node:fs';

/** Those of the texts that are anywhere in the database's bytes, deleted rows included. */
export function tracesOf({ store }, texts: readonly string[]) {
  const bytes = ['', '-wal'].map((ending) => readFileSync(store.file.path + ending, 'utf8')).join();
  return texts.filter((text) => bytes.includes(text));
}
