import Handlebars from 'handlebars';
import type { Medium } from '../../words/language.ts';

/** A stored message may have come from anyone's file, so a link must lead to a page. */
const PAGE_ADDRESS = /^([/?#]|https?:\/\/)/;

export const HTML: Medium = {
  escape: Handlebars.escapeExpression,
  tag(name, address, content) {
    if (address === null) return `<${name}>${content}</${name}>`;
    return PAGE_ADDRESS.test(address)
      ? `<a href="${Handlebars.escapeExpression(address)}">${content}</a>`
      : content;
  },
};
