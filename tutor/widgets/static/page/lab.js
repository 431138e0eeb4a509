/** In JupyterLab, opens links to other notebooks in a tab instead of reloading everything. */
export function openLinksInLab(model, onPage, signal) {
  function mark({ target }) {
    const link = target.closest("a[href$='.ipynb']");
    const here = model.widget_manager.context?.path;
    if (!link || !here) return;
    const path = here.replace(/[^/]*$/, "") + link.getAttribute("href");
    link.dataset.commandlinkerCommand = "docmanager:open";
    link.dataset.commandlinkerArgs = JSON.stringify({ path });
  }
  document.addEventListener("click", onPage(mark), { capture: true, signal });
}
