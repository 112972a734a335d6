// Safari before 15.4 does not say which button sent a form. Every browser clicks it first, even for the Enter key.

let pressed: HTMLButtonElement | null = null;

export function startNotingButtons(): void {
  document.addEventListener(
    'click',
    ({ target }) => {
      pressed = target instanceof Element ? target.closest('button') : null;
    },
    { capture: true },
  );
}

export function submitterOf({ submitter, target }: SubmitEvent): HTMLButtonElement | null {
  if (submitter instanceof HTMLButtonElement) return submitter;
  return pressed?.type === 'submit' && pressed.form === target ? pressed : null;
}
