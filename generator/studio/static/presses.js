// A click belongs to the control that was pressed, even if the page moves that before the release:
// an answer may add a line above it, or its dialog may still be growing.
const CONTROLS = "button, a[href], summary, label, input[type=checkbox]";
let pressed = null;

addEventListener("pointerdown", ({ target }) => {
  const control = target.closest(CONTROLS);
  pressed = control && { control, place: control.getBoundingClientRect() };
}, true);

addEventListener("click", (event) => {
  const { control, place } = pressed ?? {}, { clientX: x, clientY: y } = event;
  pressed = null;
  // The keyboard's clicks have no detail.
  if (!control || !event.detail || control.contains(event.target)) return;
  // Sliding off a control calls its click off.
  if (x < place.left || x > place.right || y < place.top || y > place.bottom) return;
  event.preventDefault();
  event.stopPropagation();
  const isOffered = control.getClientRects().length && !control.disabled;
  if (isOffered) control.dispatchEvent(new MouseEvent("click", event));
}, true);
