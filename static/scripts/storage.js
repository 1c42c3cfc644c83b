// What a browser keeps between visits. Storage may be blocked or full, so no page depends on it.

/** @param {"localStorage" | "sessionStorage"} kind */
function store(kind) {
  /**
   * @template T
   * @param {(storage: Storage) => T} use
   * @param {T} otherwise
   */
  function attempt(use, otherwise) {
    try {
      return use(window[kind]);
    } catch (_blocked) {
      return otherwise;
    }
  }

  return {
    /** @param {string} name @returns {string} empty if nothing is kept */
    recall: (name) => attempt((storage) => storage.getItem(name) || "", ""),
    /** @param {string} name @param {string} text @returns {boolean} whether it was kept */
    keep: (name, text) =>
      attempt((storage) => {
        storage.setItem(name, text);
        return true;
      }, false),
    /** @param {string} name */
    drop: (name) => attempt((storage) => storage.removeItem(name), undefined),
    /** @param {string} prefix */
    names: (prefix) => attempt((storage) => Object.keys(storage).filter((name) => name.startsWith(prefix)), []),
  };
}

export const onDevice = store("localStorage");
/** Outlasts a reload, but not the tab. */
export const inTab = store("sessionStorage");
