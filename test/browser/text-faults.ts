// These run inside the page, so each stands alone.

/** All that a person may read, but for order notation, formulas, codes and other languages' own names. */
export function readableText() {
  const body = document.body.cloneNode(true) as HTMLElement;
  for (const part of body.querySelectorAll(
    'code, .code, textarea, pre, [lang], .map svg, .game > svg, .paper svg',
  ))
    part.remove();
  const attributes = [...body.querySelectorAll('*')].flatMap((element) =>
    ['title', 'aria-label', 'placeholder', 'alt', 'data-confirm'].map(
      (name) => element.getAttribute(name) ?? '',
    ),
  );
  const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode.textContent);
  return [document.title, ...texts, ...attributes].join('\n');
}

/** Text that is cut off, runs out of the box that holds it, or pushes the page sideways. */
export function clippedText() {
  const faults = new Set<string>();
  const isBox = (style: CSSStyleDeclaration) =>
    !['inline', 'contents'].includes(style.display) &&
    (style.overflowX !== 'visible' ||
      style.borderLeftWidth !== '0px' ||
      style.backgroundColor !== 'rgba(0, 0, 0, 0)' ||
      style.display === 'table-cell');
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    if (
      !node.textContent.trim() ||
      parent.closest('.unseen, .skip, textarea, select, .map svg, .paper svg') ||
      !parent.checkVisibility()
    )
      continue;
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    for (let box = parent; box && text.width > 0; box = box.parentElement) {
      const style = getComputedStyle(box);
      // What scrolls can still be read.
      if (['auto', 'scroll'].includes(style.overflowX)) break;
      if (!isBox(style) && box !== document.body) continue;
      const edges = box.getBoundingClientRect();
      const isCut = style.overflowY !== 'visible' && text.top + text.height * 0.8 > edges.bottom;
      if (edges.width > 1 && (text.right > edges.right + 1 || text.left < edges.left - 1 || isCut))
        faults.add(
          `“${node.textContent.trim().slice(0, 40)}” in ${box.localName}.${box.getAttribute('class') ?? ''}`,
        );
      if (edges.width <= 1) break;
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  return [...faults, ...(scrollWidth > clientWidth ? ['the page scrolls sideways'] : [])];
}
