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

export function submitterOf(form: EventTarget | null): HTMLButtonElement | null {
  return pressed?.type === 'submit' && pressed.form === form ? pressed : null;
}
