// The teachers' page: choose a study, copy its link, and drop the class's work to mark it.
import { copy } from "../dialogs/link";
import { button, enable, field, fill, h, save, setText } from "../dom";
import type { Press, Report, Teaching, Upload } from "../protocol";
import { remembered } from "../remembered";
import { gradebook } from "./gradebook";
import { anchor, framed, lesson, main, root, settings } from "./page";
import { chooser, problem, row, step } from "./parts";
import { Python } from "./python";
import { dropped, type Named } from "./uploads";

const IS_LOCAL = ["127.0.0.1", "localhost"].includes(location.hostname);
const NOTES = "homework/teaching-notes.md";
const CHOSEN_KEY = `lucie-study ${root}`;

const python = new Python(hear);
const presser = (label: string, type: Press["type"], kind = "") =>
  button(label, () => python.send({ type }), kind);

let view: Teaching | undefined;
let isLeaving = false;
let sentLink = ""; // one that is still being typed outlasts a redraw
const studies = h("select");
const about = h("span", "remark");
const pasted = h("input", { placeholder: "Or paste a link that you set", "aria-label": "A link" });
const link = h("input", { readonly: true, "aria-label": "The link" });
const copier = button(
  "Copy",
  async () => setText(copier, (await copy(link)) ? "Copied" : "Press Ctrl+C"),
  "is-primary",
);
const trier = anchor("Try it", "", "_blank");
const editor = presser("Edit", "edit");
const titleOf = () => studies.selectedOptions[0]?.text ?? "";
const titler = (label: string, type: "new" | "rename", usual: () => string) =>
  button(label, () => {
    const text = prompt("The study's title, such as Week 1", usual());
    if (text !== null) python.send({ type, text });
  });
const renamer = titler("Rename", "rename", titleOf);
const deleter = button("Delete", () => {
  if (confirm(`Delete “${titleOf()}”? Links that you have sent still work.`))
    python.send({ type: "delete" });
});
const book = gradebook(
  (order) => python.send(order),
  (files) => upload("add-roster", files),
);
const rosterGiver = presser("Class list with marks", "roster");
const [studyProblem, workProblem] = [problem(), problem()];
const status = h("p", { role: "status" });
const clearer = presser("Clear", "clear");
const results = row(
  presser("Download for Excel", "workbook", "is-primary"),
  presser("Download marks as CSV", "marks"),
  presser("Download feedback", "feedback"),
  rosterGiver,
);
// Python has escaped the students' words; and nothing in this frame may run.
const report = h("iframe", { title: "Marks", sandbox: "allow-same-origin" });
const zone = h(
  "div",
  "drop",
  h("p", {}, "Drop the class's files, their folder or a zip here. They stay on this device."),
  row(
    chooser("Choose files", { multiple: true }, addWork),
    chooser("Choose a folder", { webkitdirectory: true }, addWork),
    clearer,
  ),
);
const page = framed(
  "teachers",
  step(
    "1. Choose a study",
    row(field("Study", studies), about),
    row(
      editor,
      renamer,
      deleter,
      titler("New study", "new", () => ""),
      chooser("Open a file", {}, (files) => upload("add-study", files)),
      pasted,
    ),
    studyProblem,
    lesson &&
      h(
        "p",
        "remark",
        h("a", { href: lesson(NOTES) }, "Teaching notes"),
        " for the ready-made weeks",
      ),
  ),
  step(
    "2. Give the class its link",
    row(link, copier, trier),
    h("p", "remark", "Each student types a name, presses Hand in, and gives you the file."),
    IS_LOCAL &&
      h("p", "problem", "This address works only on this computer: publish the site first."),
  ),
  step("3. Mark", zone, book.roster, status, workProblem, results, report),
  book.term,
);

async function upload(type: Upload["type"], files: Named[]): Promise<string> {
  const [ofAZip = 0, ofAnother = 0, most = 0] = view?.limits ?? [];
  if (files.length > most)
    return `At most ${most.toLocaleString("en")} files can be marked at once.`;
  const unread = [];
  for (const [name, file] of files) {
    try {
      const start = file.slice(0, /\.zip$/i.test(name) ? ofAZip : ofAnother);
      python.send({ type, name }, new Uint8Array(await start.arrayBuffer()));
    } catch {
      unread.push(name);
    }
  }
  return unread.length ? `The browser could not read ${unread.join(", ")}.` : "";
}

let uploadProblem = "";

async function addWork(files: Named[]): Promise<void> {
  setText(status, "Reading the files…");
  uploadProblem = await upload("add-work", files);
  python.send({ type: "mark" });
}

function hear({ teaching, packed, editing }: Report): void {
  if (teaching) draw(teaching);
  if (packed)
    save(packed.name, new Blob([Uint8Array.from(atob(packed.base64), (c) => c.charCodeAt(0))]));
  if (editing) {
    isLeaving = true;
    remembered(CHOSEN_KEY, editing[0]);
    location.href = root + editing[1];
  }
}

function draw(now: Teaching): void {
  if (!page.isConnected) fill(main, page);
  if (JSON.stringify(now.studies) !== JSON.stringify(view?.studies)) {
    const groups = [...new Set(now.studies.map(([, group]) => group))];
    const options = (label: string) =>
      now.studies
        .filter(([, group]) => group === label)
        .map(([value, , title]) => h("option", { value }, title));
    fill(studies, ...groups.map((label) => h("optgroup", { label }, ...options(label))));
  }
  studies.value = now.chosen;
  if (view && !isLeaving) remembered(CHOSEN_KEY, now.chosen);
  setText(about, now.about);
  if (now.link !== view?.link) {
    link.value = trier.href = now.link && root + now.link;
    setText(copier, "Copy");
  }
  trier.hidden = !now.link;
  renamer.hidden = deleter.hidden = !now.isOwn;
  rosterGiver.hidden = !now.roster.length;
  book.draw(now);
  enable(copier, Boolean(now.link));
  enable(editor, Boolean(now.chosen));
  setText(studyProblem, now.studyProblem);
  setText(workProblem, `${now.workProblem} ${uploadProblem}`.trim());
  setText(status, now.status);
  clearer.hidden = !now.files && !workProblem.textContent;
  results.hidden = report.hidden = !now.report;
  if (now.report !== view?.report) report.srcdoc = now.report;
  if (!now.studyProblem && pasted.value === sentLink) pasted.value = sentLink = "";
  view = now;
}

studies.onchange = () => python.send({ type: "choose", text: studies.value });
pasted.onchange = () => {
  sentLink = pasted.value;
  if (sentLink.trim()) python.send({ type: "paste", text: sentLink });
};
pasted.onpaste = () => setTimeout(() => pasted.blur());
link.onfocus = () => link.select();
clearer.addEventListener("click", () => {
  uploadProblem = "";
});
report.onload = () => {
  const inner = report.contentDocument?.documentElement;
  const fit = () => report.style.setProperty("height", `${inner?.offsetHeight}px`);
  if (inner) new ResizeObserver(fit).observe(inner);
};
// Anywhere on the page, since a file that missed the zone would replace the page.
document.ondragover = (event) => {
  event.preventDefault();
  zone.classList.add("is-ready");
};
document.ondragleave = () => zone.classList.remove("is-ready");
document.ondrop = async (event) => {
  event.preventDefault();
  zone.classList.remove("is-ready");
  if (view && event.dataTransfer) addWork(await dropped(event.dataTransfer, view.limits[2]));
};
// Also on coming back from the editor to the very page that was left.
window.onpageshow = () => {
  isLeaving = false;
  if (python.isRunning) python.send({ type: "choose", text: remembered(CHOSEN_KEY) });
};

fill(main, framed("waiting", python.loading));
python.start();
if (python.isRunning) python.send({ type: "teach", studies: settings.studies });
