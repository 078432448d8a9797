// A link that carries a deal, a game or a study. Python makes its fragment.
import type { App } from "../app";
import { button, download, enable, field, h, setText } from "../dom";
import type { Request } from "../link";
import type { Delivery } from "../protocol";
import { remembered } from "../remembered";

const SITE_KEY = "lucie-site";

/** A refusal is shown in the dialog that asked. */
export function askForLink({ link, dialogs }: App, message: Request): void {
  link.whenSettled(() => link.ask(message, ({ notice }) => dialogs.complain(notice)));
}

export function takeDelivery(app: App, delivery: Delivery): void {
  if (delivery.mime === "text/uri-list") openLink(app, delivery.name, delivery.text);
  else download(delivery);
}

/** Says whether it worked. A frame may be denied the clipboard, but can still copy a selection. */
export async function copy(box: HTMLInputElement): Promise<boolean> {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

function openLink(app: App, about: string, fragment: string): void {
  const site = h("input", { placeholder: "https://example.org/lucie/", inputmode: "url" });
  const box = h("input", { readonly: true });
  const copier = button(
    "Copy",
    async () => setText(copier, (await copy(box)) ? "Copied" : "Press Ctrl+C"),
    "is-primary is-default",
  );
  const compose = () => {
    const root = site.value.trim().replace(/[?#].*/, "");
    box.value = root && root.replace(/^(?!https?:\/\/)/i, "https://") + fragment;
    setText(copier, "Copy");
    enable(copier, Boolean(root));
  };
  site.value = app.host.site ?? remembered(SITE_KEY);
  site.oninput = () => {
    remembered(SITE_KEY, site.value);
    compose();
  };
  box.onfocus = () => box.select();
  compose();
  const asking = !app.host.site && [
    field("Your site's address", site),
    h("p", "remark", "A link opens on a Lucie site, which the command “lucie site” builds."),
  ];
  app.dialogs.open(
    "Link",
    [h("p", {}, about), ...(asking || []), field("The link", box)],
    [copier],
    "Close",
  );
}
