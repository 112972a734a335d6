// Entering centre counts from the keyboard, with a running total.
import { REFRESHED } from './signals.ts';

const ENDING_KEYS: Readonly<Record<string, string>> = {
  t: 'time',
  d: 'draw',
  c: 'concession',
  s: 'solo',
  p: '',
};

function boxOf({ target }: Event): HTMLInputElement | null {
  return target instanceof HTMLInputElement && target.closest('.counts') ? target : null;
}

function boxesBeside(box: HTMLInputElement): HTMLInputElement[] {
  return [...(box.closest('table')?.querySelectorAll('input') ?? [])];
}

export function showTotals(): void {
  for (const row of document.querySelectorAll('.counts tbody tr')) {
    const counts = [...row.querySelectorAll<HTMLInputElement>('.count')].filter((box) => box.value.trim());
    const total = counts.reduce((sum, box) => sum + (Number(box.value) || 0), 0);
    const centres = Number(row.closest('table')?.dataset.centres);
    const output = row.querySelector('output');
    if (!output) continue;
    output.textContent = counts.length > 0 ? String(total) : '';
    output.classList.toggle('full', total === centres);
    output.classList.toggle('over', total > centres);
  }
}

function stepFor(key: string, box: HTMLInputElement): number {
  const across = box.closest('tr')?.querySelectorAll('input').length ?? 0;
  if (key === ' ' || key === ',') return 1;
  if (key === 'Backspace' && box.value === '') return -1;
  if (key === 'ArrowDown') return across;
  return key === 'ArrowUp' ? -across : 0;
}

function onKey(event: KeyboardEvent): void {
  const box = boxOf(event);
  if (!box || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = stepFor(event.key, box);
  const ending = ENDING_KEYS[event.key.toLowerCase()];
  if (step === 0 && ending === undefined) return;
  event.preventDefault();
  if (ending !== undefined) {
    box.form?.querySelector<HTMLElement>(`[name="ending"][value="${ending}"]`)?.click();
    if (ending === 'concession') box.form?.querySelector<HTMLElement>('[name="conceded"]')?.focus();
    return;
  }
  const boxes = boxesBeside(box);
  const next = boxes[boxes.indexOf(box) + step];
  next?.focus();
}

function onPaste(event: ClipboardEvent): void {
  const box = boxOf(event);
  const numbers = event.clipboardData?.getData('text').match(/\d+/g) ?? [];
  if (!box || numbers.length < 2) return;
  event.preventDefault();
  const boxes = boxesBeside(box);
  for (const [index, target] of boxes.slice(boxes.indexOf(box)).entries())
    target.value = numbers[index] ?? target.value;
  box.dispatchEvent(new Event('input', { bubbles: true }));
}

export function startCounts(): void {
  document.addEventListener('keydown', onKey);
  document.addEventListener('focusin', (event) => boxOf(event)?.select());
  document.addEventListener('paste', onPaste);
  document.addEventListener('input', showTotals);
  document.addEventListener(REFRESHED, showTotals);
  document.querySelector<HTMLInputElement>('.counts [autofocus]')?.select();
  showTotals();
}
