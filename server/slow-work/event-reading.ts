// The Open page's reading. Its form carries the files, so that those which were reviewed are the ones stored.

import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { type ReadEvent, readEventFiles } from '../../formats/event-files.ts';
import type { GivenFile } from '../../formats/given-file.ts';
import { say } from '../../words/message.ts';
import { type EventReview, eventReview } from '../presenters/event-review.ts';

export interface EventRequest {
  /** As uploaded, or as a review packed them. */
  readonly files: readonly GivenFile[] | string;
  /** The director's choice, for the files that are not Unicode. */
  readonly encoding: string | null;
  /** The limit on all the files together. */
  readonly mostBytes: number;
}

export interface ReviewedEvent extends EventReview {
  readonly packed: string;
  /** Null if every file is Unicode. */
  readonly encoding: string | null;
}

const packedSchema = z.array(z.object({ name: z.string(), bytes: z.base64() }));

const TOO_BIG = refuse(
  'too-big',
  'file',
  say('This file is too big to review here. Open it with “topboard import”.'),
);

export function reviewEvent(request: EventRequest): Checked<ReviewedEvent> {
  const files = filesOf(request);
  if (files.reduce((size, { bytes }) => size + bytes.length, 0) > request.mostBytes) return TOO_BIG;
  const read = readEventFiles(files, request.encoding);
  if (!read.ok) return read;
  const listed = files.map(({ name, bytes }) => ({ name, bytes: Buffer.from(bytes).toString('base64') }));
  const packed = gzipSync(JSON.stringify(listed)).toString('base64url');
  if (packed.length > request.mostBytes) return TOO_BIG;
  return accept({ ...eventReview(read.value.archive), packed, encoding: read.value.encoding }, read.warnings);
}

export function readEvent(request: EventRequest): Checked<ReadEvent> {
  return readEventFiles(filesOf(request), request.encoding);
}

/** None, if the text is not what a review packed. */
function filesOf({ files, mostBytes }: EventRequest): readonly GivenFile[] {
  if (typeof files !== 'string') return files;
  try {
    const json = gunzipSync(Buffer.from(files, 'base64url'), { maxOutputLength: 2 * mostBytes }).toString();
    return packedSchema
      .parse(JSON.parse(json))
      .map(({ name, bytes }) => ({ name, bytes: Buffer.from(bytes, 'base64') }));
  } catch {
    return [];
  }
}
