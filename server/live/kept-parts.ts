import { directorPath, publicPath } from '../http/paths.ts';
import type { LinkVisit } from '../http/visit.ts';
import { withoutForms } from '../rendering/form-state.ts';
import type { Filled } from '../rendering/template.ts';
import { render } from '../rendering/templates.ts';
import { interestOf } from './topics.ts';

/**
 * A part of a private page, with no form, that others' results do not touch. Nearly every rendering in a full room
 * is for such a result, and can use the part as it was.
 */
export function keptPart(
  { services, caller, tournament, language, began }: LinkVisit,
  name: string,
  fill: () => Filled,
): string {
  const { own } = interestOf(caller.audience, []);
  const stamp = services.broadcast.stamps.stamp(tournament.slug, { own, rest: ['event'] }, began);
  const key = `${name} ${caller.link?.token} ${language.code}`;
  const known = services.pages.parts.get(key);
  if (known?.stamp === stamp) return known.html;
  const forms = withoutForms();
  const paths = { site: publicPath(tournament), desk: directorPath(tournament) };
  // A copy, since V8 keeps a rendering as the hundreds of pieces that it was joined from.
  const html = String(
    Buffer.from(render(fill(), { ...paths, language, title: '', forms, published: false })),
  );
  services.pages.parts.set(key, { stamp, html });
  return html;
}
