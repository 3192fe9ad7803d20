// The Print and Playtest views.
import { $, ask, download, el, fill, queue, showSvg } from "./page.js";

const inTurn = queue();
const printer = $("#printer");
const fields = (form) => Object.fromEntries(new FormData(form));
let previewed, offered, running;

export function show(state) {
  if (state.papers && offered !== String([state.components, state.papers])) {
    offered = String([state.components, state.papers]);
    fill(printer.component, [...state.components, "kit"].map((name) => el("option", { selected: name === "board" }, name)));
    fill(printer.paper, state.papers.map((name) => el("option", {}, name)));
  }
  if (offered && !$("#print").hidden && previewed !== state.picture) {
    previewed = state.picture;
    preview();
  }
  for (const [name, limits] of Object.entries(state.trial ?? {})) Object.assign($("#trial")[name], limits);
  const bar = $("#trial progress");
  Object.assign(bar, { hidden: !state.playtest.running, max: state.playtest.games, value: state.playtest.done });
  if (running && !state.playtest.running) showFindings();
  running = state.playtest.running;
}

function preview() {
  $("#sheet-title").textContent = "Drawing…";
  inTurn(async () => {
    const sheet = await ask("sheet", fields(printer));
    if (!sheet) return;
    showSvg($("#sheet"), sheet.svg);
    Object.assign(printer.number, { value: sheet.number, max: sheet.count });
    $("#sheet-title").textContent = `Page ${sheet.number} of ${sheet.count}: ${sheet.title}`;
  });
}

async function showFindings() {
  const { result } = (await ask("playtest")) ?? {};
  if (!result) return;
  fill($("#heat"), result.svg && showSvg(el("img", { alt: "The share of games in which each square is claimed" }), result.svg));
  const chart = ({ title, rows, percent }) => el("div", { className: "card" }, el("h2", {}, title), el("table", {},
    rows.map(([label, value, low, high]) => el("tr", {},
      el("td", {}, label),
      el("td", { className: "points" }, percent ? `${Math.round(100 * value)}%` : value.toFixed(1)),
      el("td", { className: "points note" }, low !== null && `${Math.round(100 * low)}–${Math.round(100 * high)}`)))));
  fill($("#findings"),
    el("div", { className: "card" }, el("h2", {}, "Advice"), result.advice.map((line) => el("p", {}, line))),
    result.charts.filter(({ rows }) => rows.length).map(chart));
}

printer.onchange = preview;
printer.onsubmit = async (event) => {
  event.preventDefault();
  const pdf = await ask("pdf", fields(printer));
  if (pdf) download(pdf, `${printer.component.value}.pdf`);
};
$("#trial").onsubmit = async (event) => {
  event.preventDefault();
  if (await ask("playtest", fields(event.target))) running = true;
};
