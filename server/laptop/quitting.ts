/** The request to stop, from a page or from the system. Whoever runs the server waits for `due`. */
export class Quitting {
  hasBegun = false;
  #resolve: () => void = () => {};
  readonly due = new Promise<void>((resolve) => {
    this.#resolve = resolve;
  });

  /** Asked twice, the sooner holds. */
  begin(afterMs: number): void {
    this.hasBegun = true;
    setTimeout(this.#resolve, afterMs).unref();
  }
}
