/**
 * Named signals, each with one typed argument.
 * @template {Record<string, unknown>} Signals
 */
export class Emitter {
  /** @type {Map<keyof Signals, Set<(detail: never) => unknown>>} */
  #listeners = new Map();

  /**
   * @template {keyof Signals} Name
   * @param {Name} name
   * @param {(detail: Signals[Name]) => unknown} listener
   * @returns {() => void} stops listening
   */
  on(name, listener) {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /**
   * @template {keyof Signals} Name
   * @param {Name} name
   * @param {Signals[Name]} detail
   * @returns {unknown[]} what the listeners returned
   */
  emit(name, detail) {
    return [...(this.#listeners.get(name) ?? [])].map((listener) => {
      // One listener's failure must not keep the signal from the others.
      try {
        return listener(/** @type {never} */ (detail));
      } catch (error) {
        return reportError(error);
      }
    });
  }
}
