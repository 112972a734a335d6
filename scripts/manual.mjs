// Turns docs/ into the pages of the product's own manual.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Slugger from 'github-slugger';
import { Marked } from 'marked';
import { root } from './run.mjs';

const DOCS = join(root, 'docs');

/** Its index is `docs/README.md`. */
export function buildManual(folder) {
  mkdirSync(folder, { recursive: true });
  cpSync(join(DOCS, 'images'), join(folder, 'images'), { recursive: true });
  const address = (href) =>
    href.startsWith('images/')
      ? `/manual/${href}`
      : href.replace(/^([\w-]+)\.md/, (_, name) => (name === 'README' ? '/manual' : `/manual/${name}`));
  for (const file of readdirSync(DOCS).filter((name) => name.endsWith('.md')))
    writeFileSync(join(folder, `${basename(file, '.md')}.json`), JSON.stringify(renderDoc(file, address)));
}

/** `address` says where a link or picture leads. A link that it gives no address, or one to the source, stays words. */
export function renderDoc(file, address) {
  const slugger = new Slugger();
  const headings = [];
  const renderer = {
    heading({ tokens, depth }) {
      const text = this.parser.parseInline(tokens, this.parser.textRenderer);
      const id = slugger.slug(text);
      headings.push({ depth, id, text });
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      return !href || href.startsWith('../') ? this.parser.parseInline(tokens) : false;
    },
  };
  const walkTokens = (token) => {
    if (token.type === 'link' || token.type === 'image') token.href = address(token.href);
  };
  const html = new Marked({ renderer, walkTokens })
    .parse(readFileSync(join(DOCS, file), 'utf8'))
    // What is too wide for a phone scrolls by itself, and the keyboard can reach it.
    .replaceAll('<table>', '<div class="wide" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>')
    .replaceAll('<pre>', '<pre tabindex="0">');
  const sections = headings.filter(({ depth }) => depth === 2).map(({ id, text }) => ({ id, text }));
  return { title: headings[0].text, sections, html };
}
