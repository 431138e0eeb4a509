// localStorage under our own prefix: on Binder, other projects share the origin.
const PREFIX = "euchre-tutor:";
const ASIDE = "euchre-tutor-aside:";
// JupyterLab shows several pages in one window, where the storage event doesn't reach.
const WRITTEN = "euchre-tutor-written";

/** Storage that calls `tell` when it fails, or when another page changes it. */
export function openStorage(tell, signal) {
  // Keys whose old text couldn't be copied aside, and so must stay as it is.
  const frozen = new Set();

  function attempt(action) {
    try {
      action();
      return true;
    } catch (error) {
      tell({ is: error.name === "QuotaExceededError" ? "full" : "blocked" });
      return false;
    }
  }

  function write({ key, text }) {
    if (frozen.has(key)) return;
    attempt(() => {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      dispatchEvent(new CustomEvent(WRITTEN, { detail: { key, text, by: tell } }));
    });
  }

  function setAside({ key, text }) {
    const moved = attempt(() => {
      let copy = 1;
      const name = () => `${ASIDE}${key}:${copy}`;
      while (![null, text].includes(localStorage.getItem(name()))) copy += 1;
      localStorage.setItem(name(), text);
      if (localStorage.getItem(PREFIX + key) === text) localStorage.removeItem(PREFIX + key);
    });
    if (!moved) frozen.add(key);
  }

  function readAll() {
    const stored = {};
    attempt(() => {
      for (const name of Object.keys(localStorage)) {
        if (name.startsWith(PREFIX)) stored[name.slice(PREFIX.length)] = localStorage.getItem(name);
      }
    });
    return stored;
  }

  function onStorage({ key, newValue }) {
    if (key?.startsWith(PREFIX)) {
      tell({ is: "changed", key: key.slice(PREFIX.length), text: newValue });
    }
  }
  function onWritten({ detail: { key, text, by } }) {
    if (by !== tell) tell({ is: "changed", key, text });
  }
  addEventListener("storage", onStorage, { signal });
  addEventListener(WRITTEN, onWritten, { signal });

  return { readAll, write, setAside };
}
