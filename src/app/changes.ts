/** Tells its subscribers when something has happened. */
export class Changes<Detail = void> {
  private readonly listeners = new Set<(detail: Detail) => void>();

  /** Returns the way to stop. */
  subscribe(listener: (detail: Detail) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  announce(detail: Detail): void {
    for (const listener of this.listeners) listener(detail);
  }
}
