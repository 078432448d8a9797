// The anywidget adapter of SearchTree. It is a bundle of its own, so that boards do not carry it.
import type { Render } from "@anywidget/types";
import { h } from "../dom";
import type { TreeView } from "../protocol";
import { followTheme } from "../theme";
import { Panel } from "./panel";

const render: Render<{ _trees: TreeView[] }> = ({ model, el }) => {
  const panels = model.get("_trees").map((view) => new Panel(view));
  const ruler = h("div", "ruler");
  const searches = h("div", "searches", ...panels.map((panel) => panel.element));
  const root = h("div", { class: "lucie" }, searches, ruler);
  // Arrows move the slider, and must not move the notebook's cursor too.
  root.onkeydown = (event) =>
    event.key === "Enter" && event.shiftKey ? undefined : event.stopPropagation();
  el.append(root);
  const fit = () => {
    for (const panel of panels) panel.fit();
  };
  const stopTheme = followTheme(root);
  const watchers = [new ResizeObserver(fit), new MutationObserver(fit)] as const;
  watchers[0].observe(ruler);
  watchers[1].observe(root, { attributeFilter: ["class"] });
  fit();
  return () => {
    stopTheme();
    for (const watcher of watchers) watcher.disconnect();
    for (const panel of panels) panel.pause();
    root.remove();
  };
};

export default { render };
