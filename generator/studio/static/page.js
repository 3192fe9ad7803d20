// What every view uses. Text only ever enters the page as text.

export const $ = (selector) => document.querySelector(selector);

export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter((child) => child !== null && child !== undefined && child !== false));
  return element;
}

// Replace an element's children, and keep the keyboard where it was.
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...children.flat(2).filter(Boolean));
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function say(text) {
  $("#alert").textContent = text;
}

// Gives null, having shown why, if the server refuses.
export async function ask(job, request = {}) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`api/${job}`, { method: "POST", headers, body: JSON.stringify(request) });
    if (response.ok) return job === "pdf" ? response.blob() : response.json();
    say((await response.json()).problems.map((problem) => problem.text).join("\n"));
  } catch {
    say("The studio is not answering. Is gen studio still running?");
  }
  return null;
}

// Run tasks one after another, so that quick clicks each start from the last one's result.
export function queue() {
  let last = Promise.resolve();
  return (task) => (last = last.then(task, task));
}

export function showSvg(image, svg) {
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  return image;
}

export function download(blob, name) {
  el("a", { href: URL.createObjectURL(blob), download: name }).click();
}

export function swatch(colour) {
  const dot = el("span", { className: "swatch" });
  dot.style.background = colour;
  return dot;
}

export function spotButton(spot, [width, height], key, properties) {
  const button = el("button", { "aria-label": spot.label, title: spot.label, "data-key": key, ...properties });
  const [x, y, across, down] = spot.box;
  const share = (part, whole) => `${(100 * part) / whole}%`;
  Object.assign(button.style, { left: share(x, width), top: share(y, height), width: share(across, width), height: share(down, height) });
  return button;
}
