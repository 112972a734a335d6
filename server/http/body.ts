import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import type { GivenFile } from '../../formats/given-file.ts';
import { say } from '../../words/message.ts';
import { Form } from './form.ts';
import { HttpError } from './http-error.ts';

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

/** In bytes. A stranger may send far less than someone signed in, and no file at all. */
export const BODY_LIMITS = { guest: 64 * KILOBYTE, signedIn: 16 * MEGABYTE, upload: 256 * MEGABYTE } as const;

/** A DipTV event has a file for each game. */
const MOST_FILES = 500;

const readGuestText = promisify(express.text({ type: () => true, limit: BODY_LIMITS.guest }));
const readSignedInText = promisify(express.text({ type: () => true, limit: BODY_LIMITS.signedIn }));

interface Body {
  readonly form: Form;
  readonly uploads: readonly GivenFile[];
}

export const NO_BODY: Body = { form: new Form(), uploads: [] };

export async function readBody(
  request: Request,
  response: Response,
  mayUpload: boolean,
  isSignedIn: boolean,
): Promise<Body> {
  if (mayUpload && request.is('multipart/form-data')) return readMultipart(request, response);
  try {
    await (isSignedIn ? readSignedInText : readGuestText)(request, response);
  } catch {
    throw new HttpError(
      413,
      say(
        'That was too much to send at once, or it arrived broken. Nothing was saved. Send less, or try again.',
      ),
    );
  }
  return {
    form: new Form(request.is('application/json') ? [] : new URLSearchParams(request.body ?? '')),
    uploads: [],
  };
}

async function readMultipart(request: Request, response: Response): Promise<Body> {
  const { default: multer } = await import('multer');
  const limits = {
    files: MOST_FILES,
    fields: 100,
    // The limit is on all the files together.
    fileSize: Number(request.headers['content-length']) > BODY_LIMITS.upload ? 0 : BODY_LIMITS.upload,
    fieldSize: BODY_LIMITS.signedIn,
  };
  try {
    await promisify(multer({ limits, defParamCharset: 'utf8' }).array('file'))(request, response);
  } catch {
    throw new HttpError(
      413,
      say(
        'The file is over {megabytes} MB, or it arrived broken. Nothing was saved. Choose another, or try again.',
        { megabytes: BODY_LIMITS.upload / MEGABYTE },
      ),
    );
  }
  const fields = Object.entries(request.body ?? {}).flatMap(([name, values]) =>
    [values].flat().map((value): [string, string] => [name, String(value)]),
  );
  const files = Array.isArray(request.files) ? request.files : [];
  return {
    form: new Form(fields),
    uploads: files.map((file) => ({ name: file.originalname, bytes: file.buffer })),
  };
}
