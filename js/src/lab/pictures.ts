// A board whose kernel has gone shows the picture that was saved with it, in place of an error.
import { type App, type Cell, eachNotebook } from "../course/jupyter";

const ERROR = /^Error displaying widget/;
// Nothing else of the saved HTML is used, and an image can run no script.
const PICTURE = /<img src="(data:image\/svg\+xml;base64,[\w+/=]+)" alt="(\d+ of \d+ home)/;

export function showPictures(app: App): void {
  eachNotebook(app, ({ content }) => {
    const mend = () => content.widgets.forEach(mendOutputs);
    new MutationObserver((changes) => {
      if (changes.some(({ target }) => !(target as Element).closest?.(".lucie, .cm-editor")))
        mend();
    }).observe(content.node, { childList: true, subtree: true });
    mend();
  });
}

function mendOutputs({ outputArea }: Cell): void {
  outputArea?.widgets.forEach(({ node }, index) => {
    const place = node.querySelector(".jp-OutputArea-output");
    if (!place || place.childElementCount || !ERROR.test(place.textContent ?? "")) return;
    const html = [outputArea.model.get(index)?.data["text/html"]].flat().join("");
    const [, src, alt] = PICTURE.exec(html) ?? [];
    if (!src) return;
    const picture = Object.assign(document.createElement("img"), { src, alt });
    picture.style.cssText = "max-width:100%;opacity:.75";
    const words = document.createElement("p");
    words.textContent = "Run this cell to go on.";
    place.replaceChildren(words, picture);
  });
}
