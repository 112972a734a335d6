import type { Problem } from '../../diplomacy/problem.ts';
import { Form } from '../http/form.ts';

/** What the tags that draw forms know of the request. */
export interface FormState {
  readonly csrfToken: string;
  /** Differs on each rendering of a page, so that only a true repeat of a form is taken for one. */
  readonly pageToken: string;
  readonly sent: Form;
  readonly problem: Problem | null;
  /** Set once some form has shown the problem, so that the page need not. */
  problemShown: boolean;
}

/** For what is rendered with no form in it. */
export function withoutForms(): FormState {
  return { csrfToken: '', pageToken: '', sent: new Form(), problem: null, problemShown: false };
}
