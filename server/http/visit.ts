import type { Request, Response } from 'express';
import type { Receipt } from '../../db/ledger.ts';
import type { Author } from '../../db/log.ts';
import type { Pairing } from '../../db/pairings.ts';
import { digest } from '../../db/secrets.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import type { GivenFile } from '../../formats/given-file.ts';
import type { Command } from '../../tournament/change.ts';
import { findBoard, findBoardNamed, findRound, type PlacedBoard } from '../../tournament/lookup.ts';
import {
  type DirectorView,
  type LinkView,
  type PlayerView,
  type PublicView,
  type View,
  viewOf,
} from '../../tournament/views/view.ts';
import type { Language } from '../../words/language.ts';
import { say } from '../../words/message.ts';
import type { Moment } from '../live/stamps.ts';
import type { Services } from '../services.ts';
import type { Caller } from './caller.ts';
import type { Schema, ValuesOf } from './fields.ts';
import type { Form } from './form.ts';
import { found, HttpError } from './http-error.ts';

export interface Arrival {
  readonly services: Services;
  readonly request: Request;
  readonly response: Response;
  readonly caller: Caller;
  readonly language: Language;
  readonly query: Form;
  readonly form: Form;
  readonly uploads: readonly GivenFile[];
}

/** One admitted request. It reads a tournament only as its caller may see it. */
export class Visit<V extends View = View> {
  readonly services: Services;
  readonly request: Request;
  readonly response: Response;
  readonly caller: Caller;
  /** The reader's. */
  readonly language: Language;
  readonly query: Form;
  readonly form: Form;
  readonly uploads: readonly GivenFile[];

  /** Taken before anything is read, so a page can tell whether it has missed a change. */
  readonly began: Moment;
  /** Set if its tournament is shared with a web home, or is another version of one. */
  pairing: Pairing | undefined;
  /** The slugs of its other versions. */
  versions: readonly string[] = [];
  #view: V | null = null;
  #writes = 0;

  constructor(arrival: Arrival) {
    this.services = arrival.services;
    this.request = arrival.request;
    this.response = arrival.response;
    this.caller = arrival.caller;
    this.language = arrival.language;
    this.query = arrival.query;
    this.form = arrival.form;
    this.uploads = arrival.uploads;
    this.began = arrival.services.broadcast.stamps.now;
  }

  /** Reads the tournament that the address names, if it names one. */
  async load(): Promise<void> {
    const { slug, audience } = this.caller;
    if (slug === null) return;
    const pairings = await this.services.store.pairings.all();
    this.pairing = pairings.get(slug);
    if (this.pairing?.side === 'version' && audience.role === 'public')
      throw new HttpError(
        404,
        say('This is not the tournament itself, but another version of it. Only the director can see it.'),
      );
    this.versions = [...pairings].flatMap(([other, its]) =>
      its.side === 'version' && its.of === slug ? [other] : [],
    );
    // A route's access admits only the audience whose view it declares.
    this.#view = viewOf(found(await this.services.store.tournaments.read(slug), 'tournament'), audience) as V;
  }

  get hasTournament(): boolean {
    return this.#view !== null;
  }

  get view(): V {
    return found(this.#view, 'tournament');
  }

  get tournament(): V['tournament'] {
    return this.view.tournament;
  }

  /** The round that the address names. */
  get round(): V['tournament']['rounds'][number] {
    return found(
      /^[1-9]\d*$/.test(this.param('round')) ? findRound(this.tournament, Number(this.param('round'))) : null,
      'round',
    );
  }

  /** The board that the address names: by its name in public, else by its id or its own link. */
  get placed(): PlacedBoard<V['tournament']> {
    if ('name' in this.request.params)
      return found(findBoardNamed(this.tournament, this.param('name')), 'board');
    return found(findBoard(this.tournament, this.caller.link?.holder ?? this.param('board')), 'board');
  }

  /** The values in the address's query. One that does not fit ends the request. */
  asked<S extends Schema>(schema: S): ValuesOf<S> {
    const values = this.query.read(schema);
    if (values.ok) return values.value;
    throw new HttpError(
      400,
      say(
        'This address has a wrong value for “{name}”. Check the address, or start again from the first page.',
        { name: values.problem.field },
      ),
    );
  }

  param(name: string): string {
    return String(this.request.params[name] ?? '');
  }

  /** The same form sent twice gives the same authors in turn, so the log can tell a repeat. */
  nextAuthor(): Author {
    const isFromPage = this.form.has('_page');
    const sent = [
      this.request.path,
      this.form.entries(),
      this.uploads.map(({ name }) => name),
      this.#writes++,
    ];
    return { actor: this.caller.name, submission: isFromPage ? digest(JSON.stringify(sent)) : undefined };
  }

  async run(command: Command): Promise<Checked<Receipt>> {
    const outcome = await this.services.store.tournaments.run(
      this.tournament.slug,
      this.nextAuthor(),
      command,
    );
    await this.load();
    return outcome;
  }
}

export type PublicVisit = Visit<PublicView>;
export type LinkVisit = Visit<LinkView>;
export type PlayerVisit = Visit<PlayerView>;
export type DirectorVisit = Visit<DirectorView>;

export function isDirector(visit: Visit): visit is DirectorVisit {
  return visit.caller.audience.role === 'director';
}
