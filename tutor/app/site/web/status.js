// What the learner is told while the site loads, and when it can't.
const find = (selector) => document.querySelector(selector);

const MESSAGES = {
  old: ["This browser is too old for Euchre Tutor", find("meta[name=et-needs]").content],
  download: [
    "Euchre Tutor couldn’t be downloaded",
    "Check your connection. Your progress is safe, and what has arrived so far is kept.",
  ],
  stopped: ["Sorry, Euchre Tutor has stopped", "Your progress is safe."],
};

/** `share` runs from 0 to 1. With no arguments, the wait is over. */
export function showProgress(share, words) {
  find(".et-progress").hidden = share === undefined;
  if (share === undefined) return;
  find(".et-progress progress").value = share;
  find(".et-progress span").textContent = words;
}

export const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** Replaces the page with one of MESSAGES, and a way to try again. */
export function giveUp(cause, error) {
  if (error) console.error(error);
  if (document.body.classList.contains("et-stopped")) return;
  [find(".et-message h1").textContent, find(".et-message p").textContent] = MESSAGES[cause];
  find(".et-message button").onclick = () => location.reload();
  document.body.classList.add("et-stopped");
  if (cause === "download") addEventListener("online", () => location.reload());
}

/** Says that the hints couldn't be downloaded, until it is time to try again. */
export function offerRetry() {
  const notice = find(".et-retry");
  notice.hidden = false;
  return new Promise((resolve) => {
    notice.querySelector("button").onclick = window.ononline = resolve;
  }).then(() => (notice.hidden = true));
}
