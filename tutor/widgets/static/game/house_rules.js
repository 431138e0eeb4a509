// The house-rules panel. It draws the form that it is sent, and reports each change.
import { follow } from "../page/dom.js";
import { h, patch } from "../table/dom.js";
import { drawRow, showValues } from "./rows.js";

function drawKeeping({ kept, longest, said }) {
  const name = {
    name: "name",
    maxlength: longest,
    placeholder: "Friday night",
    autocomplete: "off",
  };
  return h(
    "form",
    { class: "hr-keep" },
    h("label", {}, "Name these rules to keep them", h("input", name)),
    h("button", { class: "et-button" }, "Keep"),
    kept && h("button", { class: "et-button et-danger", type: "button", name: "forget" }, "Forget"),
    h("p", { class: "hr-said", role: "status" }, said.keep),
  );
}

function drawSwitches(form) {
  const group = ({ name, rows }) =>
    h("fieldset", {}, h("legend", {}, name), ...rows.map((row) => drawRow(row, form.said)));
  return [...form.groups.map(group), drawKeeping(form)];
}

function drawEnglish({ english }) {
  return english.flatMap(([heading, lines]) => [
    h("h3", {}, heading),
    h("ul", {}, ...lines.map((line) => h("li", {}, line))),
  ]);
}

function render({ model, el }) {
  const [common, switches, english] = [1, 2, 3].map(() => h("div", {}));
  const fold = (title, body) => h("details", {}, h("summary", {}, title), body);
  const inEnglish = fold("These rules in plain English", english);
  const root = h("div", { class: "hr-panel" }, common, fold("House rules", switches), inEnglish);

  root.addEventListener("change", ({ target }) => {
    const to = target.type === "checkbox" ? (target.checked ? "yes" : "no") : target.value;
    if (target.dataset.switch) model.send({ set: target.dataset.switch, to });
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    model.send({ keep: new FormData(event.target).get("name") });
  });
  root.addEventListener("click", ({ target }) => {
    if (target.name === "forget") model.send({ forget: true });
  });

  follow(model, "form", (form) => {
    patch(
      common,
      [form.picker, ...form.common].map((row) => drawRow(row, form.said)),
    );
    patch(switches, drawSwitches(form));
    inEnglish.hidden = !form.english;
    if (form.english) patch(english, drawEnglish(form));
    showValues(root);
  });
  el.append(root);
}

export default { render };
