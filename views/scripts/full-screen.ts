/** An iPhone has no full screen for pages, so its button stays hidden there. */
export function startFullScreen(): void {
  const button = document.querySelector<HTMLElement>('[data-full-screen]');
  if (!button || !document.fullscreenEnabled) return;
  const offer = (): void => {
    button.hidden = document.fullscreenElement !== null;
  };
  button.addEventListener('click', () => void document.documentElement.requestFullscreen());
  document.addEventListener('fullscreenchange', offer);
  offer();
}
