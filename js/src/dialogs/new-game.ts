import type { App } from "../app";
import { button, checkbox, field, h, select, setText } from "../dom";
import type { RulesPage } from "../protocol";
import { openEditor } from "./editor";
import { submit } from "./forms";
import { LayoutText } from "./layout-text";
import { OwnRules } from "./own-rules";

const OWN = "own";

export function openNewGame(app: App): void {
  const { current, games, earlier, byteLimit } = app.host.menus();
  const { screen } = app.host.view();
  const pages = games.some(({ title }) => title === current.title) ? games : [current, ...games];
  const variant = select(
    [...pages.map(({ name, title }): [string, string] => [name, title]), [OWN, "Your own rules"]],
    app.dialogs.drafts.get(`game ${screen}`) ??
      pages.find(({ title }) => title === current.title)?.name ??
      "",
  );
  const own = new OwnRules(app, (page) => offer(page));
  const chosen = () => (variant.value === OWN ? own.variant : variant.value);
  const start = (fields = {}) => submit(app, { type: "new", variant: chosen(), ...fields });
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

  const layout = new LayoutText(app, chosen);
  const redeals = h("input", { type: "number", min: 0 });
  const merci = checkbox("Merci in hand", () => {});
  const redealsField = field("Redeals left", redeals);
  const summary = h("p", "remark");
  const choose = () => {
    const page = pages[variant.selectedIndex];
    app.dialogs.drafts.set(`game ${screen}`, variant.value);
    setText(summary, page?.summary ?? "");
    own.element.hidden = Boolean(page);
    if (page) {
      own.stop();
      offer(page);
    } else own.ask();
  };
  const offer = (page: RulesPage) => {
    redeals.value = redeals.max = redeals.placeholder = String(page.redeals);
    redealsField.hidden = !page.redeals;
    merci.input.checked = page.merci;
    merci.element.hidden = !page.merci;
  };
  variant.onchange = choose;
  choose();
  const inHand = h("div", "row", redealsField, merci.element);
  const playLayout = (kind = "") =>
    button(
      "Play this layout",
      () => {
        if (isTooLarge(layout.text.length)) return;
        const count = redeals.value ? Math.trunc(Number(redeals.value)) : null;
        const left = { redeals: count, merci: merci.input.checked };
        submit(app, { type: "open", variant: chosen(), text: layout.text, ...left }, (answer) =>
          layout.answered(answer, screen),
        );
      },
      kind,
    );
  const byHand = () =>
    openEditor(app, "Set up by hand", layout, [playLayout("is-primary")], inHand);

  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    if (!file || isTooLarge(file.size)) return;
    // Python works out the encoding, so it gets the bytes.
    const reader = new FileReader();
    reader.onload = () =>
      submit(app, {
        type: "open",
        variant: chosen(),
        file: String(reader.result).split(",").at(-1),
      });
    reader.onerror = () => app.dialogs.complain("The file could not be read.");
    reader.readAsDataURL(file);
    picker.value = "";
  };

  const reopen = ([game, name]: [number, string]) =>
    button(name, () => submit(app, { type: "reopen", game }), "is-entry");
  app.dialogs.open(
    "New game",
    [
      h("div", "chooser", field("Game", variant), summary),
      own.element,
      h(
        "div",
        "choices",
        button("Random deal", () => start(), "is-primary is-default"),
        button("Winnable deal", () => start({ winnable: true })),
        button("Set up by hand", byHand),
        button("Open a record", () => picker.click()),
        picker,
      ),
      h("div", "row", field("Deal number", number), button("Play this deal", byNumber)),
      h(
        "details",
        { open: Boolean(layout.text) },
        h("summary", {}, "Type or paste a layout"),
        field("Layout or record", layout.box),
        layout.remark,
        h("div", "row", inHand, playLayout()),
      ),
      earlier.length > 0 &&
        h("details", { open: true }, h("summary", {}, "Go back to a game"), ...earlier.map(reopen)),
    ],
    [],
  );
  app.dialogs.onView = own.update;
}
