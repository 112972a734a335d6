// The manual, which the build makes from docs/.

import { readdirSync, readFileSync } from 'node:fs';
import { ENGLISH } from '../../words/languages.ts';
import { say } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { shownFile } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { installedFile } from '../installation.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

interface Doc {
  readonly title: string;
  readonly sections: readonly { readonly id: string; readonly text: string }[];
  readonly html: string;
}

export interface ManualData extends Doc {
  readonly isIndex: boolean;
  readonly isForeign: boolean;
}

const MANUAL = template<ManualData>('public/manual');
const INDEX = 'README';

export const MANUAL_ROUTES: readonly Route[] = [
  ...pageRoutes({ path: '/manual', access: 'public', cached: true, page: (visit) => page(visit, INDEX) }),
  ...pageRoutes({
    path: '/manual/:page',
    access: 'public',
    cached: true,
    page: (visit) => page(visit, visit.param('page')),
  }),
  get('public', '/manual/images/:file', (visit) =>
    shownFile(visit.param('file'), read('dist/manual/images', visit.param('file'))),
  ),
];

/** Only a name that the folder lists, so that no address can lead out of it. */
function read(folder: string, name: string): Buffer {
  const listed = readdirSync(installedFile(folder)).find((other) => other === name);
  return readFileSync(installedFile(`${folder}/${found(listed, 'page')}`));
}

function page({ language }: Visit, name: string): Page {
  const doc: Doc = JSON.parse(String(read('dist/manual', `${name}.json`)));
  return {
    title: name === INDEX ? say('Manual') : doc.title,
    body: MANUAL({ ...doc, isIndex: name === INDEX, isForeign: language !== ENGLISH }),
  };
}
