/** Finished markup. Only `element` makes it, so a plain string is always text and always escaped. */
export interface Svg {
  readonly markup: string;
}

/** An attribute that is null or undefined is left out. */
export type Attributes = Readonly<Record<string, string | number | null | undefined>>;

export type Child = Svg | string | null | false | readonly Child[];

interface Frame {
  readonly width: number;
  readonly height: number;
  /** What the picture shows, for someone who cannot see it. */
  readonly label: string;
}

export function element(name: string, attributes: Attributes, ...children: Child[]): Svg {
  const opening = [name, ...Object.entries(attributes).flatMap(formatAttribute)].join(' ');
  const content = formatChild(children);
  return { markup: content === '' ? `<${opening}/>` : `<${opening}>${content}</${name}>` };
}

/** A whole picture. It has no size of its own, so it fills the width that it is given. */
export function picture({ width, height, label }: Frame, ...children: Child[]): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${formatCoordinate(width)} ${formatCoordinate(height)}`,
    role: 'img',
    'aria-label': label,
  };
  return element('svg', attributes, children).markup;
}

/** For the `points` of a polyline or polygon. */
export function formatPoints(points: readonly (readonly [number, number])[]): string {
  return points.map((point) => point.map(formatCoordinate).join(',')).join(' ');
}

function formatCoordinate(value: number): string {
  return String(Math.round(value * 100) / 100);
}

function formatAttribute([name, value]: [string, Attributes[string]]): string[] {
  if (value === null || value === undefined) return [];
  return [`${name}="${typeof value === 'number' ? formatCoordinate(value) : escaped(value)}"`];
}

function formatChild(child: Child): string {
  if (!child) return '';
  if (typeof child === 'string') return escaped(child);
  return 'markup' in child ? child.markup : child.map(formatChild).join('');
}

// XML has no way to write most control characters, or half a surrogate pair.
export function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}]/gu, ' ').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
