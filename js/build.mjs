// Builds ../lucie_widget/static. With --check, fails if the committed files differ instead.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const SIZE_LIMIT = 80_000;

function bundle(entry, format) {
  const options = { bundle: true, minify: true, write: false, charset: "utf8" };
  const target = ["chrome111", "firefox115", "safari16.4"];
  return buildSync({ ...options, entryPoints: [entry], format, target }).outputFiles[0].text;
}

const art = await import(`data:text/javascript,${encodeURIComponent(bundle("src/art.ts", "esm"))}`);
const files = {
  "widget.js": bundle("src/widget.ts", "esm"),
  "page.js": bundle("src/page.ts", "iife"),
  "lucie.css": bundle("styles/index.css"),
  "cards.json": `${JSON.stringify(art.drawings("lucie-"), null, 0)}\n`,
};

const problems = [];
for (const [name, text] of Object.entries(files)) {
  const path = new URL(`../lucie_widget/static/${name}`, import.meta.url);
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    problems.push(`static/${name} is stale: run "make bundle"`);
  }
}
const size = Buffer.byteLength(files["widget.js"] + files["lucie.css"]);
console.log(`widget, art and styles: ${size} bytes`);
if (size > SIZE_LIMIT) problems.push(`the bundle is over its limit of ${SIZE_LIMIT} bytes`);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
