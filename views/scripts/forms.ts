export function startForms(): void {
  document.addEventListener('submit', (event) => {
    const question = event.target instanceof HTMLFormElement && event.target.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  });
  document.addEventListener('input', ({ target }) => {
    if (target instanceof Element && !target.matches('[data-search]'))
      target.closest('form, [data-own-edits]')?.setAttribute('data-edited', '');
  });
  showProblem();

  // A notice is about one moment, and should not come back with a reload or a bookmark.
  const url = new URL(location.href);
  if (url.searchParams.has('notice')) {
    url.searchParams.delete('notice');
    history.replaceState(null, '', url);
  }
}

export function showProblem(): void {
  document.querySelector<HTMLElement>('[aria-invalid]')?.focus({ preventScroll: true });
  document.getElementById('problem')?.scrollIntoView({ block: 'nearest' });
}

export function fieldsOf(form: HTMLFormElement): URLSearchParams {
  return new URLSearchParams(
    [...new FormData(form)].flatMap(([name, value]) => (typeof value === 'string' ? [[name, value]] : [])),
  );
}
