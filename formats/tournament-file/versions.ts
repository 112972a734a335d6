// The versions of the tournament file. The code knows only the newest, and reaches the others step by step.

import { isObject } from '../../diplomacy/json-shape.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { asFirstVersion } from './second-version.ts';

/** A file as plain JSON, of any version. */
export type FileJson = Readonly<Record<string, unknown>>;

/** From one version to the next. */
export interface FileStep {
  /** It keeps the fields that it does not know, and spells out any default that the next version changes. */
  up(file: FileJson): FileJson;
  /** Null if the file uses something that changes results, which the older release would pass over. */
  down(file: FileJson): FileJson | null;
}

/** The first leads from `topboard/1` to `topboard/2`. Once released, a step never changes. */
export const FILE_STEPS: readonly FileStep[] = [{ up: (file) => file, down: asFirstVersion }];

export function formatName(version: number): string {
  return `topboard/${version}`;
}

export function knownFormats(steps = FILE_STEPS): string[] {
  return Array.from({ length: steps.length + 1 }, (_, index) => formatName(index + 1));
}

/** The file in the shape of the newest version. */
export function upgraded(json: unknown, steps = FILE_STEPS): Checked<FileJson> {
  const version = Number(/^topboard\/(\d+)$/.exec(isObject(json) ? String(json.format) : '')?.[1]);
  if (!isObject(json) || !(version > 0)) {
    return refuse(
      'not-a-tournament-file',
      'format',
      say('This is not a tournament file: it has no {line}. Choose a file that Topboard exported.', {
        line: `"format": "${formatName(1)}"`,
      }),
    );
  }
  if (version > steps.length + 1) {
    return refuse(
      'newer-format',
      'format',
      say('This file is in the format “{format}”, from a newer Topboard. Update Topboard to open it.', {
        format: String(json.format),
      }),
    );
  }
  return accept(steps.slice(version - 1).reduce<FileJson>((file, step) => step.up(file), json));
}

/** The file in the oldest version that gives the same results, so that as many releases as possible open it. */
export function downgraded(newest: FileJson, steps = FILE_STEPS): FileJson {
  const older = steps.at(-1)?.down(newest);
  return older ? downgraded(older, steps.slice(0, -1)) : { ...newest, format: formatName(steps.length + 1) };
}
