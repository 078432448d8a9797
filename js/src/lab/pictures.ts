// A board whose kernel has gone shows the picture that was saved with it, in place of an error.
import { type App, type Cell, eachNotebook } from "../course/jupyter";

const ERROR = /^Error displaying widget/;
// With no kernel, and in JupyterLite, the wait for a saved widget has no end.
const ERROR_OR_WAIT = /^(Error displaying|Loading) widget/;
// Nothing else of the saved HTML is used, and an image can run no script.
const PICTURE = /<img src="(data:image\/svg\+xml;base64,[\w+/=]+)" alt="(\d+ of \d+ home)/;

export function showPictures(app: App): void {
  eachNotebook(app, async ({ content, context }) => {
    await context.ready;
    const saved = new WeakSet(content.widgets.flatMap(outputsOf));
    const mend = () => {
      for (const cell of content.widgets) mendOutputs(cell, saved);
    };
    new MutationObserver((changes) => {
      if (changes.some(({ target }) => !(target as Element).closest?.(".lucie, .cm-editor")))
        mend();
    }).observe(content.node, { childList: true, subtree: true });
    mend();
  });
}

const outputsOf = ({ outputArea }: Cell): object[] =>
  Array.from({ length: outputArea?.model.length ?? 0 }, (_, at) => outputArea?.model.get(at) ?? {});

function mendOutputs({ outputArea }: Cell, saved: WeakSet<object>): void {
  outputArea?.widgets.forEach(({ node }, index) => {
    const place = node.querySelector(".jp-OutputArea-output");
    const output = outputArea.model.get(index);
    if (!place || !output || place.childElementCount) return;
    if (!(saved.has(output) ? ERROR_OR_WAIT : ERROR).test(place.textContent ?? "")) return;
    const html = [output.data["text/html"]].flat().join("");
    const [, src, alt] = PICTURE.exec(html) ?? [];
    if (!src) return;
    const picture = Object.assign(document.createElement("img"), { src, alt });
    picture.style.cssText = "max-width:100%;opacity:.75";
    const words = document.createElement("p");
    words.textContent = "Run this cell to go on.";
    place.replaceChildren(words, picture);
  });
}
