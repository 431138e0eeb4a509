// The first script of every page.
import { App } from "./app.js";
import { switchedBuild } from "./offline.js";
import { route } from "./router.js";
import { giveUp } from "./status.js";

// The smallest module that uses both SIMD, as the engine does, and exceptions, as Python does.
const PROBE = "AGFzbQEAAAABBAFgAAADAgEACg0BCwAGQEEA/Q8aGQsL";

// fallbacks.js has checked what the pages need, and this is what Python needs besides.
function isModern() {
  const probe = Uint8Array.from(atob(PROBE), (letter) => letter.charCodeAt(0));
  const pagesWork = !("tooOld" in document.documentElement.dataset);
  return pagesWork && window.DecompressionStream && window.WebAssembly?.validate(probe);
}

async function onNewestBuild() {
  if (!(await switchedBuild().catch(() => false))) return;
  location.reload();
  await new Promise(() => {});
}

if (isModern()) {
  const app = new App(onNewestBuild());
  route((name, scroll) => app.show(name, scroll));
} else giveUp("old");
