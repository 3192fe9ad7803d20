// Clicks the button whose aria-keyshortcuts names the keys that were pressed.
export default {
  template: `<span hidden></span>`,
  mounted() {
    addEventListener("keydown", this.press);
  },
  unmounted() {
    removeEventListener("keydown", this.press);
  },
  methods: {
    press(event) {
      const held = event.ctrlKey || event.metaKey;
      // Alone, a key belongs to the field that has the caret, or to an open question.
      if (!event.key || event.altKey || event.defaultPrevented) return;
      if (!held && (event.repeat || event.target.closest("input, textarea, select, .q-dialog"))) return;
      const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
      const keys = [held && "Control", event.shiftKey && "Shift", key].filter(Boolean).join("+");
      const button = document.querySelector(`[aria-keyshortcuts~="${CSS.escape(keys)}"]`);
      if (!button) return;
      event.preventDefault();
      button.click();
    },
  },
};
