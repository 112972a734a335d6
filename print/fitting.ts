export const LINE_SPACING = 1.22;

/** Below this nobody could read it, so the text is cut short instead. */
const SMALLEST_SIZE = 4.5;

interface Fitted {
  readonly size: number;
  readonly lines: readonly string[];
}

/** The width of some text at a size of one point. */
type Measure = (text: string) => number;

const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Shrinks a little, then wraps and shrinks further, so that text never leaves its box. */
export function fitText(
  text: string,
  width: number,
  height: number,
  wanted: number,
  measure: Measure,
): Fitted {
  const onOneLine = text.includes('\n') ? 0 : Math.min(wanted, width / measure(text));
  const linesAt = (size: number): number => Math.max(1, Math.floor(height / (size * LINE_SPACING)));
  if (onOneLine >= wanted * (linesAt(wanted) > 2 ? 1 : 0.8)) return { size: onOneLine, lines: [text] };
  for (let size = wanted; size > SMALLEST_SIZE; size *= 0.94) {
    const lines = wrap(text, width / size, measure);
    const keepsWords =
      size < wanted / 2 || text.split(/[\s-]/).every((word) => measure(word) * size <= width);
    if (lines.length <= linesAt(size) && keepsWords) return { size, lines };
  }
  const size = Math.min(wanted, SMALLEST_SIZE);
  const lines = wrap(text, width / size - measure('…'), measure);
  const kept = lines.slice(0, linesAt(size));
  return { size, lines: kept.length < lines.length ? kept.with(-1, `${kept.at(-1)}…`) : kept };
}

export function wrap(text: string, width: number, measure: Measure): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let line = '';
    for (const piece of paragraph.split(/(?<=[ -])/).flatMap((word) => breakable(word, width, measure))) {
      if (line && measure((line + piece).trimEnd()) > width) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += piece;
    }
    return [...lines, line.trimEnd()];
  });
}

/** A word too long for any line may break between any two letters. */
function breakable(word: string, width: number, measure: Measure): string[] {
  if (measure(word.trimEnd()) <= width) return [word];
  return Array.from(GRAPHEMES.segment(word), ({ segment }) => segment);
}
