import Handlebars from 'handlebars';
import type { Medium } from '../../words/language.ts';

export const HTML: Medium = {
  escape: Handlebars.escapeExpression,
  tag: (name, address, content) =>
    address === null
      ? `<${name}>${content}</${name}>`
      : `<a href="${Handlebars.escapeExpression(address)}">${content}</a>`,
};
