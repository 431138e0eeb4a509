// The browser's half of browser.py.
import { element, inVoila } from "./dom.js";
import { labQuery } from "./lab.js";
import { openStorage } from "./storage.js";

function download({ name, mime }, buffers) {
  const href = URL.createObjectURL(new Blob(buffers, { type: mime }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function render({ model, el, signal }) {
  const tell = (message) => model.send(message);
  const { readAll, write, setAside } = openStorage(tell, signal);
  const actions = {
    write,
    setAside,
    download,
    print: () => window.print(),
    setSearch: ({ search }) => inVoila() && history.replaceState(null, "", location.pathname + search),
    // A real link, so that it opens as the page's other links do.
    go: ({ href }) => el.appendChild(element("a", { href })).click(),
  };
  model.on("msg:custom", (message, buffers) => actions[message.do](message, buffers));

  const { origin, pathname } = location;
  const search = labQuery(model) ?? location.search;
  tell({ is: "ready", url: origin + pathname + search, search, stored: readAll() });
}

export default { render };
