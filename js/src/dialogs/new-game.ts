import type { App } from "../app";
import { button, checkbox, field, h, select } from "../dom";
import { submit } from "./forms";

export function layoutBox({ dialogs: { drafts } }: App, name: string): HTMLTextAreaElement {
  const placeholder = "One fan a line, bottom card first:\n10C QC 9C\nJC KC";
  const box = h("textarea", { rows: 4, spellcheck: "false", placeholder }, drafts.get(name));
  box.oninput = () => drafts.set(name, box.value);
  return box;
}

export function openNewGame(app: App): void {
  const { current, games, earlier, byteLimit } = app.host.menus();
  const pages = [current, ...games.filter(({ title }) => title !== current.title)];
  const variant = select(
    pages.map(({ name, title }) => [name, title]),
    "",
  );
  const start = (fields = {}) => submit(app, { type: "new", variant: variant.value, ...fields });
  const open = (fields = {}) => submit(app, { type: "open", variant: variant.value, ...fields });
  const isTooLarge = (size: number) => {
    if (size > byteLimit)
      app.dialogs.complain(`A record or layout holds at most ${byteLimit / 1e6} MB.`);
    return size > byteLimit;
  };

  const number = h("input", { inputmode: "numeric", autocomplete: "off" });
  const byNumber = () => start({ deal: number.value.replace(/[\s,]/g, "") });
  number.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    byNumber();
  };

  const text = layoutBox(app, "layout");
  const redeals = h("input", { type: "number", min: 0 });
  const merci = checkbox("Merci in hand", () => {});
  const redealsField = field("Redeals left", redeals);
  variant.onchange = () => {
    const page = pages[variant.selectedIndex] ?? current;
    redeals.value = redeals.max = String(page.redeals);
    redealsField.hidden = !page.redeals;
    merci.input.checked = page.merci;
    merci.element.hidden = !page.merci;
  };
  variant.dispatchEvent(new Event("change"));
  const byText = () =>
    isTooLarge(text.value.length) ||
    open({
      text: text.value,
      redeals: Math.trunc(Number(redeals.value)),
      merci: merci.input.checked,
    });

  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    if (!file || isTooLarge(file.size)) return;
    // Python works out the encoding, so it gets the bytes.
    const reader = new FileReader();
    reader.onload = () => open({ file: String(reader.result).split(",").at(-1) });
    reader.onerror = () => app.dialogs.complain("The file could not be read.");
    reader.readAsDataURL(file);
    picker.value = "";
  };

  app.dialogs.open(
    "New game",
    [
      field("Game", variant),
      h(
        "div",
        "row",
        button("Random deal", () => start(), "is-primary is-default"),
        button("Winnable deal", () => start({ winnable: true })),
        button("Open a record", () => picker.click()),
        picker,
      ),
      h("div", "row", field("Deal number", number), button("Play this deal", byNumber)),
      h(
        "details",
        { open: Boolean(text.value) },
        h("summary", {}, "Type or paste a layout"),
        field("Layout or record", text),
        h("div", "row", redealsField, merci.element, button("Play this layout", byText)),
      ),
      ...earlier.map(([game, name]) =>
        button(`Back to ${name}`, () => submit(app, { type: "reopen", game })),
      ),
    ],
    [],
  );
}
