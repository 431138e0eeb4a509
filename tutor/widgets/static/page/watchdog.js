// Notices when the kernel has stopped answering.
import { button, element } from "./dom.js";

// The question waits a moment so that it never delays the click's own answer.
const PAUSE_MS = 400;
const PATIENCE_MS = 5000;

/** A region that offers a reload once a click on the page gets no answer, until one comes. */
export function watchdog(model, onPage, signal) {
  const region = element("div", { role: "alert" });
  let timer = null;

  function offerReload() {
    const words = element("p", {}, "The tutor isn’t answering. Reload to carry on where you were.");
    const reload = button("Reload", () => location.reload(), "primary");
    region.replaceChildren(element("div", { class: "et-notice et-stalled" }, words, reload));
  }

  function ask() {
    timer = setTimeout(offerReload, PATIENCE_MS);
    try {
      model.send("there?");
    } catch {
      offerReload();
    }
  }

  function check() {
    if (!document.hidden) timer ??= setTimeout(ask, PAUSE_MS);
  }

  model.on("msg:custom", () => {
    clearTimeout(timer);
    timer = null;
    region.replaceChildren();
  });
  document.addEventListener("click", onPage(check), { capture: true, signal });
  document.addEventListener("change", onPage(check), { capture: true, signal });
  // A phone that has slept has often lost its kernel.
  document.addEventListener("visibilitychange", check, { signal });
  addEventListener("online", check, { signal });
  return region;
}
