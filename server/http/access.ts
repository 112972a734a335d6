import { parse } from 'cookie';
import type { Request } from 'express';
import type { LinkKind } from '../../db/links.ts';
import { digest, sameSecret } from '../../db/secrets.ts';
import type { SignIn } from '../../db/sign-ins.ts';
import { boardCalled } from '../../tournament/board-name.ts';
import { findBoard, playerName } from '../../tournament/lookup.ts';
import { isCalled } from '../../tournament/round.ts';
import { DIRECTOR, PUBLIC } from '../../tournament/views/audience.ts';
import { say, type Words } from '../../words/message.ts';
import type { Services } from '../services.ts';
import { type Access, type Caller, signInCookie } from './caller.ts';
import type { Form } from './form.ts';
import { found, HttpError } from './http-error.ts';

export function signInToken(request: Request): string {
  return parse(request.headers.cookie ?? '')[signInCookie(request)] ?? '';
}

/** Null for someone who must sign in first. Anyone else who may not pass gets an error page. */
export async function admit(services: Services, access: Access, request: Request): Promise<Caller | null> {
  const slug = request.params.slug === undefined ? null : String(request.params.slug);
  if (access === 'public') return { audience: PUBLIC, slug, name: say('A visitor'), csrfToken: '' };
  if (access === 'api-token') return admitProgram(services, slug ?? '', request);
  if (access !== 'assistant' && access !== 'director')
    return admitByLink(services, access, String(request.params.token));

  const token = signInToken(request);
  const signIn = token ? await services.store.signIns.find(token, services.now()) : undefined;
  if (!signIn) return null;
  const caller = { slug, name: nameOf(signIn), csrfToken: digest(`forms ${token}`) };
  if (signIn.assists === null) return { ...caller, audience: DIRECTOR };
  if (access === 'director' || (slug !== null && slug !== signIn.assists)) {
    throw new HttpError(403, say('Only the director can do this. Ask them, or sign in with the passphrase.'));
  }
  const board = request.params.board === undefined ? null : String(request.params.board);
  return { ...caller, audience: { role: 'assistant', board } };
}

function nameOf({ name, assists }: SignIn): Words {
  if (assists === null) return name || say('Director');
  return name ? say('{name} (assistant)', { name }) : say('Assistant');
}

async function admitByLink({ store }: Services, kind: LinkKind, token: string): Promise<Caller> {
  const link = await store.links.find({ kind, token });
  if (!link)
    throw new HttpError(
      404,
      say(
        'This link is not in use. It may have been replaced, or the registration was not accepted. Ask the director.',
      ),
    );
  const tournament = found(await store.tournaments.read(link.tournament), 'tournament');
  const caller = { slug: link.tournament, csrfToken: '', link };
  if (kind === 'player')
    return {
      ...caller,
      audience: { role: 'player', player: link.holder },
      name: playerName(tournament, link.holder),
    };
  const { round, board } = found(findBoard(tournament, link.holder), 'board');
  if (!isCalled(round, board))
    throw new HttpError(
      409,
      say('This board’s round has not been released yet. Try again when the boards are announced.'),
    );
  const name =
    kind === 'table'
      ? say('The table of board {board}', { board: boardCalled(board.name) })
      : say('The recorder of board {board}', { board: boardCalled(board.name) });
  return { ...caller, audience: { role: kind, board: link.holder }, name };
}

async function admitProgram({ store }: Services, slug: string, request: Request): Promise<Caller> {
  const token = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  const name = await store.apiTokens.nameOf(slug, token);
  if (name === null)
    throw new HttpError(
      401,
      say('This needs one of the tournament’s tokens. Send it as “Authorization: Bearer TOKEN”.'),
    );
  return { audience: PUBLIC, slug, name: `${name} (API)`, csrfToken: '' };
}

export function hasCsrfToken(caller: Caller, form: Form): boolean {
  return caller.csrfToken === '' || sameSecret(form.raw('_csrf'), caller.csrfToken);
}
