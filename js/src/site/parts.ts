// What the sections of the teachers' page are made of.
import { button, type Child, h } from "../dom";
import { type Named, picked } from "./uploads";

export const problem = () => h("p", { class: "lucie-problem", role: "alert" });
export const step = (title: string, ...parts: Child[]) =>
  h("section", {}, h("h2", {}, title), ...parts);
export const row = (...parts: Child[]) => h("div", "across", ...parts);

export function chooser(
  label: string,
  options: object,
  take: (files: Named[]) => void,
): HTMLElement {
  const input = h("input", { type: "file", hidden: true, "aria-label": label, ...options });
  input.onchange = () => {
    take(picked(input));
    input.value = "";
  };
  return h(
    "span",
    {},
    input,
    button(label, () => input.click()),
  );
}
