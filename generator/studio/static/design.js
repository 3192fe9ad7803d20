// The Design view. Every change is sent to the server, which edits the pack's text.
import { $, ask, el, fill, queue, say, showSvg, spotButton } from "./page.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP_MM = 8;
const WIDE = ["name", "from", "to", "suit", "shows", "colour", "building"];
const inTurn = queue();
const image = el("img", { alt: "The board" });
let state, forms, scene, drawn, actionsShown, onState;
let chosen = "";

export function connect(listener) {
  onState = listener;
}

function edit(request) {
  return inTurn(async () => {
    say("");
    const answer = await ask("edit", request);
    if (answer) onState(answer);
    else renderForms();
  });
}

export function show(next) {
  state = next;
  renderActions();
  if (state.forms || !forms) {
    forms = state.forms ?? [];
    renderForms();
    renderMap();
  }
  if (state.title && drawn !== state.picture && !$("#design").hidden) redraw(state.picture);
}

async function redraw(version) {
  const stages = drawn ? [true, false] : [false];
  drawn = version;
  for (const provisional of stages) {
    const answer = await ask("board", { provisional });
    if (!answer || drawn !== version) return;
    scene = answer.svg ? { ...answer, provisional } : null;
    if (scene) showSvg(image, scene.svg);
    $("#design").classList.toggle("no-map", !scene);
    renderMap();
  }
}

function renderActions() {
  const { readOnly, undo, redo, unsaved, conflict, path } = state;
  const summary = JSON.stringify([readOnly, undo, redo, unsaved, conflict, path]);
  if (summary === actionsShown) return;
  actionsShown = summary;
  const button = (label, job, enabled, className = "") => el("button", { className, disabled: !enabled, "data-key": job, onclick: () => edit({ do: job }) }, label);
  const note = (text) => el("span", { className: "note" }, text);
  fill($("#actions"), readOnly
    ? [button("Make a copy to edit", "copy", true, "primary"), note("A bundled pack is read-only.")]
    : [button("Undo", "undo", undo), button("Redo", "redo", redo), button("Save", "save", unsaved, "primary"),
      conflict && button("Drop my changes and reload", "reload", true),
      note(conflict ? "The files have changed on disk." : `${unsaved ? "Not saved to" : "Saved in"} ${path}`)]);
}

const rowsByPath = () => new Map(forms.flatMap((form) => form.rows).map((row) => [String(row.path), row]));
const severity = (row) => ["error", "warning"].find((kind) => row?.problems.some((problem) => problem.severity === kind)) ?? "";

function point(path) {
  chosen = String(path);
  renderMap();
  $(`[data-key="${CSS.escape(`${path} 0`)}"]`)?.scrollIntoView({ block: "nearest" });
}

function renderMap() {
  const rows = rowsByPath();
  const owners = new Map([...rows.values()].flatMap((row) => row.problems.map(({ text }) => [text, row])));
  const problems = state.problems.map((problem) => {
    const row = owners.get(problem.text);
    return el("li", { className: problem.severity }, row ? el("button", { onclick: () => point(row.path) }, problem.text) : problem.text);
  });
  const collisions = scene?.provisional ? [] : (scene?.collisions ?? []).map((text) => el("li", {}, text));
  fill($("#problems"), problems, collisions);
  $("#design .advice").hidden = [...rows.values()].every((row) => row.locked);
  const map = $("#map");
  if (!scene) return fill(map);
  map.className = `scene board ${scene.provisional ? "provisional" : "final"}`;
  map.style.aspectRatio = scene.size.join("/");
  if (map.querySelector(".dragging")) return;
  fill(map, image, scene.hotspots.map((spot) => {
    const { path, drag } = spot.action;
    const row = rows.get(String(path));
    const className = String(path) === chosen ? "chosen" : severity(row);
    return draggable(spotButton(spot, scene.size, `${drag} ${path}`, { className, disabled: row?.locked ?? true }), spot);
  }));
}

function draggable(button, { box: [x, y, width, height], action }) {
  const drop = (across, down) => edit({ do: "drag", ...action, x: x + width / 2 + across, y: y + height / 2 + down });
  button.onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    drop(...ARROWS[event.key].map((way) => way * KEY_STEP_MM * (action.drag === "name" ? 3 : 1)));
  };
  button.onpointerdown = (start) => {
    const moved = (event) => [event.clientX - start.clientX, event.clientY - start.clientY];
    button.setPointerCapture(start.pointerId);
    button.classList.add("dragging");
    button.onpointermove = (event) => { button.style.translate = moved(event).map((pixels) => `${pixels}px`).join(" "); };
    button.onpointerup = button.onpointercancel = (event) => {
      button.onpointermove = button.onpointerup = button.onpointercancel = null;
      button.classList.remove("dragging");
      const scale = scene.size[0] / $("#map").clientWidth;
      if (event.type === "pointerup" && Math.hypot(...moved(event)) > 4) drop(...moved(event).map((pixels) => pixels * scale));
      else point(action.path);
    };
  };
  return button;
}

function renderForms() {
  fill($("#forms"), forms.map((form) => el("div", { className: "card" },
    el("h2", {}, form.title),
    form.spreadsheet && el("p", { className: "note" }, `Change these in ${form.spreadsheet}. What you save there shows here at once.`),
    el("table", { "aria-label": form.title },
      el("tr", {}, form.columns.map((name) => el("th", {}, name))),
      form.rows.map((row) => formRow(form, row)),
      form.key && !state.readOnly && !form.spreadsheet && newRow(form)))));
}

function input(form, column, key, label, properties) {
  const name = form.columns[column];
  return el("input", { className: WIDE.includes(name) ? "wide" : "", "aria-label": `${name} of ${label}`, "data-key": `${key} ${column}`, ...properties });
}

function formRow(form, { path, cells, locked, removable, problems }) {
  const label = cells.slice(0, form.columns[0] === "from" ? 2 : 1).join(" - ");
  const fields = cells.map((value, column) => el("td", {}, input(form, column, path, label, {
    value,
    disabled: locked || (form.named && column === 0),
    onchange: ({ target }) => edit({ do: "set", path, column, text: target.value }),
  })));
  const remove = el("button", { "aria-label": `Remove ${label}`, onclick: () => edit({ do: "remove", path }) }, "×");
  const title = locked && !state.readOnly && !form.spreadsheet ? "This uses a YAML anchor or alias; change it in a text editor." : "";
  return el("tr", { className: severity({ problems }), title }, fields, el("td", {}, removable && !locked && remove));
}

function newRow(form) {
  const fields = form.columns.map((_, column) => input(form, column, `new ${form.key}`, `a new row in ${form.title}`, { placeholder: column ? "" : "new" }));
  const onclick = () => edit({ do: "add", key: form.key, cells: fields.map((field) => field.value) });
  return el("tr", {}, fields.map((field) => el("td", {}, field)), el("td", {}, el("button", { "aria-label": `Add to ${form.title}`, onclick }, "+")));
}

document.addEventListener("keydown", (event) => {
  const job = { z: event.shiftKey ? "redo" : "undo", y: "redo", s: "save" }[event.key?.toLowerCase()];
  if ($("#design").hidden || !job || !(event.ctrlKey || event.metaKey) || (job !== "save" && event.target.matches("input"))) return;
  event.preventDefault();
  event.target.blur?.();
  edit({ do: job });
});
