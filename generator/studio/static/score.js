// The Score view. The position is YAML text, kept by the browser and judged by the server.
import { $, ask, download, el, fill, queue, say, showSvg, spotButton, swatch } from "./page.js";

const inTurn = queue();
const board = el("img", { alt: "The board" });
const pieces = el("img", { alt: "The pieces on the table" });
let storeKey, view, hasBoard;
let seat = 0;
let lit = null;
let tool = "tile:0";

export function start(about) {
  return inTurn(async () => {
    storeKey = `position:${about.game}:${about.title}`;
    const picture = await ask("board");
    hasBoard = Boolean(picture?.svg);
    if (hasBoard) showSvg(board, picture.svg);
    // A kept position that no longer fits the pack stays kept until a new one is changed.
    if (!(await send({ text: localStorage.getItem(storeKey) }))) await send({}, false);
  });
}

async function send(request, keep = true) {
  const answer = await ask("score", { lit, ...request });
  if (answer) {
    view = answer;
    if (keep && view.text) localStorage.setItem(storeKey, view.text);
    seat = Math.min(seat, view.players.length - 1);
  }
  if (view) render();
  return answer;
}

function update(request = () => ({})) {
  return inTurn(() => {
    say("");
    const current = view.record ? { file: view.file, step: view.record.step } : { text: view.text };
    return send({ ...current, ...request() });
  });
}

function act(action) {
  const chosen = { seat, tool };
  return update(() => ({ action: { ...chosen, ...action() } }));
}

function choice(label, pressed, key, choose) {
  const onclick = () => { choose(); render(); };
  return el("button", { "aria-pressed": pressed, "data-key": key, onclick }, label);
}

function render() {
  const { players, record, scene } = view;
  fill($("#seats"), record ? [] : seats());
  fill($("#tools"), record ? [] : [el("p", { className: "note" }, view.hint), ...tools()]);
  fill($("#stepper"), record ? stepper(record) : []);
  $("#download").disabled = Boolean(record);

  const table = $("#table");
  table.classList.toggle("board", hasBoard);
  table.style.aspectRatio = scene.size.join("/");
  table.style.maxWidth = hasBoard ? "" : `${scene.size[0] * 2.4}px`;
  const spots = record ? [] : scene.hotspots.map((spot, index) => {
    // By the time a click's turn comes, an earlier click may have changed who holds the square.
    const action = () => (hasBoard ? view.scene.hotspots[index] : spot).action;
    return spotButton(spot, scene.size, `spot ${spot.action.at ?? index}`, { onclick: () => act(action) });
  });
  fill(table, hasBoard && board, showSvg(pieces, scene.svg), spots);

  const verdict = view.winners.join(" and ") + (view.winners.length > 1 ? " share the win" : " wins");
  const problems = view.problems.map((problem) => el("li", { className: problem.severity }, problem.message));
  fill($("#scores"),
    view.winners.length > 0 && el("p", { className: "verdict" }, verdict),
    el("ul", { className: "problems" }, problems),
    players.map(scoreCard),
    record && el("div", { className: "card state" }, el("table", {}, record.table.map(([label, text]) => el("tr", {}, el("th", {}, label), el("td", {}, text))))));
  fill($("#goals"), view.goals && el("div", { className: "card" }, el("h2", {}, "Goals"), view.goals.map(goalRow)));
}

function seats() {
  const { players, names } = view;
  const onchange = ({ target: { value } }) => act(() => ({ do: "rename", name: value }));
  const field = { "aria-label": "This player's name", "data-key": "name", onchange };
  const name = names ? el("select", field, names.map((each) => el("option", {}, each))) : el("input", { ...field, size: 9, maxLength: 60 });
  name.value = players[seat].name;
  const button = (label, disabled) => el("button", { disabled, "data-key": label, onclick: () => act(() => ({ do: label.toLowerCase() })) }, label);
  return [
    ...players.map((player, index) => choice([swatch(view.colours[index]), `${player.name} ${player.score}`], index === seat, `seat ${index}`, () => { seat = index; })),
    name,
    button("Add player", !view.room),
    button("Remove player", !view.spare),
  ];
}

function tools() {
  const groups = Object.entries(view.tools ?? {}).map(([title, options]) => el("div", { className: "bar", role: "group", "aria-label": title }, title,
    options.map((each) => choice([each.colour && swatch(each.colour), each.label], each.tool === tool, each.tool, () => { tool = each.tool; }))));
  const settings = Object.entries(view.settings ?? {}).map(([key, value]) => {
    const onchange = ({ target: { value: text } }) => act(() => ({ do: "set", key, text }));
    return el("label", {}, `${key} `, el("input", { value, size: key === "colours" ? 22 : 2, "data-key": key, onchange }));
  });
  return [...groups, settings.length > 0 && el("div", { className: "bar" }, settings)];
}

function stepper({ step, steps, move }) {
  const go = (to) => update(() => ({ step: to(view.record.step) }));
  const onchange = ({ target: { value } }) => go(() => Number(value));
  return [
    el("button", { "data-key": "back", onclick: () => go((now) => now - 1) }, "Back"),
    el("input", { type: "range", min: 0, max: steps, value: step, "aria-label": "Move", "data-key": "move", onchange }),
    el("button", { "data-key": "forward", onclick: () => go((now) => now + 1) }, "Forward"),
    el("span", { id: "move", className: "note" }, `Move ${step} of ${steps}: ${move}`),
  ];
}

function scoreCard(player, index) {
  const lines = player.lines.map(({ points, label, reason }) => el("tr", {},
    el("td", { className: "points" }, points > 0 ? `+${points}` : points),
    el("td", {}, label, reason && el("span", { className: "note" }, ` ${reason}`))));
  return el("div", { className: "card player" },
    el("h3", {}, el("span", {}, swatch(view.colours[index]), player.name), el("span", { className: "total" }, player.score)),
    el("table", {}, lines));
}

function goalRow(goal, index) {
  const onchange = () => act(() => ({ do: "goal", index }));
  const onclick = () => { lit = lit === goal.name ? null : goal.name; update(); };
  return el("div", { className: "goal" },
    !view.record && el("input", { type: "checkbox", checked: goal.holder === seat, "aria-label": `Holds ${goal.name}`, "data-key": `goal ${index}`, onchange }),
    el("button", { "aria-pressed": lit === goal.name, title: "Show it on the board", "data-key": `show ${index}`, onclick }, `${goal.name} (${goal.points})`),
    goal.holder !== null && el("span", { className: "note" }, swatch(view.colours[goal.holder]), view.players[goal.holder].name));
}

$("#download").onclick = () => inTurn(() => download(new Blob([view.text]), "position.yaml"));
$("#clear").onclick = () => confirm("Clear the table?") && inTurn(() => send({}));
$("#open").onclick = () => $("#file").click();
$("#file").onchange = ({ target }) => {
  const reader = new FileReader();
  const { name } = target.files[0];
  reader.onload = () => inTurn(() => { say(""); return send({ file: reader.result.split(",")[1] ?? "", name }); });
  reader.readAsDataURL(target.files[0]);
  target.value = "";
};
