// Builds src/protocol.ts and ../lucie_widget/static. With --check, fails if they differ instead.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { compile } from "json-schema-to-typescript";

const SIZE_LIMIT = 140_000;
const CREDIT =
  "/*! Icons: Lucide, ISC licence, (c) Lucide Contributors; in part Feather, MIT licence, (c) Cole Bemis */";

function bundle(entry, format) {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    legalComments: "none",
  };
  const target = ["chrome117", "firefox121", "safari16.4"];
  const banner = { js: entry.includes("hosts") ? CREDIT : "" };
  return buildSync({ ...options, entryPoints: [entry], format, target, banner }).outputFiles[0]
    .text;
}

const load = (entry) => import(`data:text/javascript,${encodeURIComponent(bundle(entry, "esm"))}`);

function protocol() {
  const schema = execFileSync(".venv/bin/python", ["-m", "js.protocol"], { cwd: ".." });
  // The compiler knows tuples by their older keyword.
  const tuples = (_, part) =>
    part?.prefixItems ? { ...part, prefixItems: undefined, items: part.prefixItems } : part;
  return compile(JSON.parse(JSON.stringify(JSON.parse(schema), tuples)), "Protocol", {
    additionalProperties: false,
    bannerComment: "// Generated from lucie_widget/app/protocol/ by `make bundle`. Do not edit.",
  });
}

const STATIC = "../lucie_widget/static";
const files = {
  "src/protocol.ts": await protocol(),
  [`${STATIC}/widget.js`]: bundle("src/hosts/widget.ts", "esm"),
  [`${STATIC}/tree.js`]: bundle("src/tree/widget.ts", "esm"),
  [`${STATIC}/tree.css`]: bundle("styles/tree.css"),
  [`${STATIC}/page.js`]: bundle("src/hosts/page.ts", "iife"),
  [`${STATIC}/course/extension.js`]: bundle("src/course/extension.ts", "iife"),
  [`${STATIC}/lab/static/extension.js`]: bundle("src/lab/extension.ts", "iife"),
  [`${STATIC}/course/python.js`]: bundle("src/course/python.ts", "esm"),
  [`${STATIC}/course/service-worker.js`]: bundle("src/workers/course.ts", "iife"),
  [`${STATIC}/site/site.js`]: bundle("src/hosts/site.ts", "iife"),
  [`${STATIC}/site/teachers.js`]: bundle("src/site/teachers.ts", "iife"),
  [`${STATIC}/site/python.js`]: bundle("src/workers/python.ts", "esm"),
  [`${STATIC}/site/offline.js`]: bundle("src/workers/offline.ts", "iife"),
  [`${STATIC}/site/site.css`]: bundle("styles/site.css"),
  [`${STATIC}/lucie.css`]: bundle("styles/index.css"),
  [`${STATIC}/LICENSES.txt`]: `The icons are Lucide's.\n\n${readFileSync("node_modules/lucide/LICENSE", "utf8")}`,
  [`${STATIC}/badges.json`]: `${JSON.stringify((await load("src/table/shapes.ts")).BADGES)}\n`,
  [`${STATIC}/cards.json`]: `${JSON.stringify((await load("src/art.ts")).drawings("lucie-"))}\n`,
  [`${STATIC}/fans.json`]: `${JSON.stringify((await load("src/table/geometry.ts")).fanShapes())}\n`,
};

const problems = [];
for (const [name, text] of Object.entries(files)) {
  const path = new URL(name, import.meta.url);
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    problems.push(`${name} is stale: run "make bundle"`);
  }
}
const size = Buffer.byteLength(files[`${STATIC}/widget.js`] + files[`${STATIC}/lucie.css`]);
console.log(`widget, art and styles: ${size} bytes`);
if (size > SIZE_LIMIT) problems.push(`the bundle is over its limit of ${SIZE_LIMIT} bytes`);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
