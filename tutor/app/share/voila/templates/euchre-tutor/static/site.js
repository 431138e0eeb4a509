// What a page needs from outside its widgets: the splash screen, and ending its kernel.
(() => {
  const { baseUrl } = JSON.parse(document.getElementById("jupyter-config-data").textContent);

  // Voilà calls this while a slow cell runs.
  window.voila_heartbeat = () => {};

  // anywidget gives a widget two seconds to load and ignores Python for ever if it takes longer,
  // which a slow phone can.
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(ms === 2000 ? 60_000 : ms);

  // The server refuses to end a kernel without this cookie, and only its file list sets one.
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
  if (!xsrf()) {
    const token = crypto.getRandomValues(new Uint32Array(4)).join("");
    document.cookie = `_xsrf=${token}; path=${baseUrl}; SameSite=Lax`;
  }

  // Voilà ends the kernel on beforeunload, which phones skip, and only once it has loaded.
  let ended = false;
  addEventListener("beforeunload", () => (ended = "jupyterapp" in window));
  addEventListener("pagehide", () => {
    const { kernelId } = document.body.dataset;
    if (ended || !kernelId) return;
    const form = new URLSearchParams({ _xsrf: xsrf() ?? "" });
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });
  // The Back button can restore a page whose kernel has gone.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  addEventListener("DOMContentLoaded", () => {
    const cells = document.querySelector(".et-cells");
    const outputs = [...cells.querySelectorAll(".et-output > script")];
    const hasWidgets = outputs.some((output) => output.text.includes("widget-view+json"));
    const watcher = new MutationObserver(reveal);

    function reveal() {
      const awaited = cells.querySelector(".et-page") ? ".et-ready" : ".jupyter-widgets .lm-Widget";
      if (hasWidgets && !cells.querySelector(awaited)) return;
      document.body.classList.remove("et-loading");
      watcher.disconnect();
    }
    watcher.observe(cells, { subtree: true, childList: true, attributeFilter: ["class"] });
    reveal();
  });
})();
