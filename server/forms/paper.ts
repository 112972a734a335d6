import { PAPER_IDS, type PaperId, paperFor } from '../../print/paper.ts';
import type { Form } from '../http/form.ts';
import type { Visit } from '../http/visit.ts';

/** The one chosen, or else the usual one where the browser says that it is. */
export function paperIn(form: Form, { request }: Visit): PaperId {
  return form.has('paper')
    ? form.choice('paper', PAPER_IDS)
    : paperFor(request.headers['accept-language'] ?? '');
}
