import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { say } from '../../words/message.ts';
import { Form } from './form.ts';
import { HttpError } from './http-error.ts';
import type { Upload } from './visit.ts';

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

/** In bytes. A stranger may send far less than someone signed in, and no file at all. */
export const BODY_LIMITS = { guest: 64 * KILOBYTE, signedIn: 16 * MEGABYTE, upload: 256 * MEGABYTE } as const;

const readGuestText = promisify(express.text({ type: () => true, limit: BODY_LIMITS.guest }));
const readSignedInText = promisify(express.text({ type: () => true, limit: BODY_LIMITS.signedIn }));

interface Body {
  readonly form: Form;
  readonly upload: Upload | null;
}

export const NO_BODY: Body = { form: new Form(), upload: null };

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
    upload: null,
  };
}

async function readMultipart(request: Request, response: Response): Promise<Body> {
  const { default: multer } = await import('multer');
  const limits = { files: 1, fields: 100, fileSize: BODY_LIMITS.upload, fieldSize: BODY_LIMITS.signedIn };
  try {
    await promisify(multer({ limits, defParamCharset: 'utf8' }).single('file'))(request, response);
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
  const { file } = request;
  return { form: new Form(fields), upload: file ? { name: file.originalname, bytes: file.buffer } : null };
}
