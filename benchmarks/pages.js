// Stopwatches that run inside the page, so that the driver's own delays aren't counted.
window.until = (condition) =>
  new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`gave up waiting for ${condition}`)), 90_000);
    const watcher = new MutationObserver(check);
    function check() {
      if (!condition()) return;
      watcher.disconnect();
      resolve(performance.now());
    }
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    check();
  });

const shown = (selector) =>
  [...document.querySelectorAll(selector)].filter((node) =>
    node.checkVisibility({ opacityProperty: true }),
  );

/** Milliseconds from the start of navigation until a control can be seen. */
window.usable = until(() => shown(".et-body :is(button, a), .jupyter-button").length);

/** Milliseconds until Python's answer to a click is drawn, or null with nothing to click. */
window.timeClick = async (selector, pick) => {
  const controls = shown(selector);
  const control = controls[pick % controls.length];
  if (!control) return null;
  const label = control.textContent;
  const table = control.closest(".et-table");
  const busy = () => table.getAttribute("aria-busy") === "true";
  const start = performance.now();
  control.click();
  // Some taps, such as looking at the last trick, never reach Python.
  if (table && !busy()) return null;
  return (await until(() => (table ? !busy() : control.textContent !== label))) - start;
};

window.downloaded = () =>
  performance.getEntries().reduce((bytes, entry) => bytes + (entry.transferSize ?? 0), 0);
