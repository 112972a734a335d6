// Reads a page's forms with no browser, for the benchmark and the tests.

interface PageForm {
  readonly key: string | null;
  readonly to: string;
  readonly fields: URLSearchParams;
  readonly body: string;
}

export const unescaped = (text: string): string =>
  text
    .replace(/&#x([\dA-F]+);/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/&(quot|lt|gt|amp);/g, (_, name) => ({ quot: '"', lt: '<', gt: '>', amp: '&' })[name as 'lt']);

/** What a browser would send for each form on a page if nothing were touched, by the form's key. */
export function formsOn(html: string): PageForm[] {
  const attribute = (tag: string, name: string): string =>
    unescaped(new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? '');
  return [...html.matchAll(/(<form method="post"[^>]*>)([\s\S]*?)<\/form>/g)].map(
    ([, opening = '', body = '']) => {
      const fields = new URLSearchParams();
      for (const [tag] of body.matchAll(/<input [^>]*name=[^>]*>/g)) {
        const isTickable = /type="(checkbox|radio)"/.test(tag);
        if (!tag.includes('type="file"') && (!isTickable || tag.includes(' checked')))
          fields.append(attribute(tag, 'name'), attribute(tag, 'value'));
      }
      for (const [, tag = '', text = ''] of body.matchAll(/(<textarea[^>]*>)\n?([\s\S]*?)<\/textarea>/g))
        fields.append(attribute(tag, 'name'), unescaped(text));
      for (const [, tag = '', options = ''] of body.matchAll(/(<select[^>]*>)([\s\S]*?)<\/select>/g)) {
        fields.append(
          attribute(tag, 'name'),
          attribute(
            (/<option[^>]* selected>/.exec(options) ?? /<option[^>]*>/.exec(options))?.[0] ?? '',
            'value',
          ),
        );
      }
      return { key: fields.get('_form'), to: attribute(opening, 'action'), fields, body };
    },
  );
}
