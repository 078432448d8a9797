// Icons from Lucide (ISC licence; see static/LICENSES.txt).
import type { IconNode } from "lucide";
import { svg } from "./dom";

export type Icon = IconNode;

export const icon = (parts: Icon) =>
  svg(
    "svg",
    { class: "lucie-icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    ...parts.map(([tag, attributes]) => svg(tag, attributes)),
  );
