// A draft as Discord's messages. Whatever anyone typed stays text: no markup, mention or emoji.

import type { Draft } from '../tournament/messages/outgoing.ts';
import type { Language, Medium } from '../words/language.ts';
import type { Words } from '../words/message.ts';

const LONGEST_MESSAGE = 2000;
const UNSEEN = '\u200b';

function escaped(text: string): string {
  return text
    .replace(/[\\*_~`|<>[\]]|:(?=\S)|^[#+-]/g, '\\$&')
    .replace(/^(\d+)\.(?= )/, '$1\\.')
    .replaceAll('@', `@${UNSEEN}`);
}

const AS_TEXT: Medium = { escape: escaped, tag: (_name, _address, content) => content };

/** In the director's own announcement, an address is meant to be followed. */
const WITH_LINKS: Medium = {
  ...AS_TEXT,
  escape: (text) =>
    text
      .split(/(https?:\/\/[^\s<>@]+)/)
      .map((part, index) => (index % 2 ? `<${part}>` : escaped(part)))
      .join(''),
};

/** A paragraph, such as one board, stays in one message if it can. */
export function discordMessages({ title, body }: Draft, language: Language, hasLinks: boolean): string[] {
  const render = (line: Words): string => language.render(line, hasLinks ? WITH_LINKS : AS_TEXT);
  const paragraphs = [[`**${render(title)}**`], ...body.map((lines) => lines.map(render))].filter(
    (lines) => lines.length > 0,
  );
  return packed(
    paragraphs.flatMap((lines) => packed(lines.flatMap(pieces), '\n')),
    '\n\n',
  );
}

/** A line that is too long is cut between words. */
function pieces(line: string): string[] {
  return line.length > LONGEST_MESSAGE ? packed(line.split(' '), ' ') : [line];
}

function packed(parts: readonly string[], between: string): string[] {
  const packs: string[] = [];
  for (const part of parts) {
    const last = packs.at(-1);
    if (last !== undefined && last.length + between.length + part.length <= LONGEST_MESSAGE)
      packs[packs.length - 1] = last + between + part;
    else packs.push(part);
  }
  return packs;
}
