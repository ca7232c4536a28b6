// Keeps the address bar in step with the page.

/** Safari throws after 100 changes in 30 s. */
const PAUSE_MS = 350;

export class AddressBar {
  private waiting?: () => void;
  private timer?: number;

  /** The first change is written at once, and a run of them at intervals. */
  replace(fragment: string, state: unknown) {
    this.waiting = () => history.replaceState(state, "", `#${fragment}`);
    if (this.timer === undefined) this.flush();
  }

  push(fragment: string) {
    this.flush();
    this.cancel();
    attempt(() => history.pushState(null, "", `#${fragment}`));
  }

  flush = () => {
    const write = this.waiting;
    this.cancel();
    if (!write) return;
    this.timer = setTimeout(this.flush, PAUSE_MS);
    attempt(write);
  };

  cancel() {
    clearTimeout(this.timer);
    this.waiting = this.timer = undefined;
  }
}

function attempt(write: () => void) {
  try {
    write();
  } catch {
    // A sandboxed frame has no address to keep.
  }
}
