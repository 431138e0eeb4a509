// A box for a record, in which a phone won't "correct" the cards.
import { element, follow } from "../../page/dom.js";

function render({ model, el }) {
  const box = element("textarea", {
    rows: 9,
    placeholder: model.get("placeholder"),
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  // Enough of a huge paste to have it refused. All of it would break the connection.
  const typed = () => box.value.slice(0, model.get("limit") + 1);

  box.addEventListener("input", () => {
    model.set("value", typed());
    model.save_changes();
  });
  follow(model, "value", (value) => {
    if (value !== typed()) box.value = value;
  });
  el.append(element("label", { class: "et-record" }, "The record", box));
}

export default { render };
