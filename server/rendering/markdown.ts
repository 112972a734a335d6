// The director's own Markdown. HTML stays text, as does a link to anything but a page, an address or a number.
import type { MarkdownIt } from 'markdown-it';

const SAFE_ADDRESS = /^(https?:\/\/|mailto:|tel:|#)/i;
const LONGEST_OPENING = 200;

let reader: Promise<MarkdownIt> | undefined;

async function loadReader(): Promise<MarkdownIt> {
  const { default: markdownIt } = await import('markdown-it');
  // No page loads anything from another site, so a picture becomes a link.
  const markdown = markdownIt({ html: false, linkify: true, breaks: true }).disable('image');
  markdown.validateLink = (address) => SAFE_ADDRESS.test(address);
  return markdown;
}

export interface Prose {
  readonly html: string;
  /** The start of its first paragraph, as plain text. */
  readonly opening: string;
}

export async function readMarkdown(text: string): Promise<Prose> {
  if (text === '') return { html: '', opening: '' };
  reader ??= loadReader();
  const markdown = await reader;
  const tokens = markdown.parse(text, {});
  // The page has its own first heading.
  for (const token of tokens) if (token.tag === 'h1') token.tag = 'h2';
  const first = tokens.find((_, index) => tokens[index - 1]?.type === 'paragraph_open');
  const opening = [
    ...(first?.children ?? []).map(({ type, content }) => (type.endsWith('break') ? ' ' : content)).join(''),
  ];
  return {
    html: markdown.renderer.render(tokens, markdown.options, {}),
    opening: opening.slice(0, LONGEST_OPENING).join('') + (opening.length > LONGEST_OPENING ? '…' : ''),
  };
}
