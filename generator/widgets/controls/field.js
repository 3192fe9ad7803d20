// What someone is typing belongs to them: the studio's value is taken only when they are not.

const PAUSE_MS = 600;

export default {
  template: `
    <div class="field" :class="[kind, {refused: refusal}, severity]">
      <label :for="$attrs.id + '-input'">{{ label }}</label>
      <select v-if="kind === 'choice'" v-bind="shared" v-model="shown" @change="commit" ref="input">
        <option v-if="!choices.some(([each]) => each === shown)" :value="shown">{{ shown }}</option>
        <option v-for="[each, words] in choices" :key="each" :value="each">{{ words }}</option>
      </select>
      <input v-else-if="kind === 'switch'" v-bind="shared" type="checkbox" ref="input"
        :checked="shown === 'true'" @change="shown = String($event.target.checked); commit()">
      <textarea v-else-if="kind === 'paragraphs'" v-bind="shared" v-model="shown" ref="input"
        :placeholder="placeholder" rows="3" @input="write" @blur="leave" @keydown="key"></textarea>
      <input v-else v-bind="shared" v-model="shown" :placeholder="placeholder" ref="input"
        :inputmode="kind === 'count' ? 'numeric' : null" maxlength="2000" autocomplete="off"
        @input="typing = true; live && $nextTick(commit)" @blur="leave" @keydown="key">
      <p :id="$attrs.id + '-help'" class="help">
        <strong v-if="refusal || problem" role="alert">{{ refusal || problem }}</strong> {{ help }}
      </p>
    </div>`,
  props: {
    label: String, value: String, kind: String, choices: Array, help: String, placeholder: String,
    problem: String, severity: String, refusal: String, disabled: Boolean, focusing: Number,
    live: Boolean,
  },
  data() {
    return { shown: this.value, typing: false, sending: 0 };
  },
  computed: {
    shared() {
      const id = this.$attrs.id;
      const invalid = Boolean(this.refusal) || this.severity === "error";
      return {
        id: `${id}-input`, disabled: this.disabled,
        "aria-describedby": `${id}-help`, "aria-invalid": invalid,
      };
    },
  },
  mounted() {
    if (this.focusing) this.focus();
  },
  unmounted() {
    clearTimeout(this.pause);
  },
  watch: {
    value: "follow",
    focusing: "focus",
  },
  methods: {
    focus() {
      this.$refs.input.focus();
      this.$refs.input.select?.();
    },
    follow() {
      if (this.typing || this.sending || this.shown === this.value) return;
      const input = this.$refs.input;
      const wasSelected = input === document.activeElement && !input.selectionStart;
      this.shown = this.value;
      if (wasSelected) this.$nextTick(() => input.select?.());
    },
    write() {
      // Paragraphs are sent at each pause, and are still the typist's own meanwhile.
      this.typing = true;
      clearTimeout(this.pause);
      this.pause = setTimeout(() => send(this.$el, { text: this.shown }), PAUSE_MS);
    },
    async commit() {
      clearTimeout(this.pause);
      this.typing = false;
      this.sending++;
      await send(this.$el, { text: this.shown });
      await this.$nextTick();
      this.sending--;
      // Refused text stays, to be mended.
      if (!this.refusal || this.kind === "choice" || this.kind === "switch") this.follow();
    },
    leave() {
      // Turning to another window is not leaving the field.
      if (this.typing && document.activeElement !== this.$refs.input) this.commit();
    },
    key(event) {
      const saving = (event.ctrlKey || event.metaKey) && event.key === "s";
      const entered = event.key === "Enter" && this.kind !== "paragraphs";
      if (event.key === "Escape" && this.kind === "paragraphs" && !this.refusal) {
        // Most of it has been sent already, so there is nothing to go back to.
        if (this.typing) this.commit();
      } else if (event.key === "Escape" && this.shown !== this.value) {
        event.stopPropagation();
        this.shown = this.value;
        this.commit();
      } else if (this.typing && !event.isComposing && (entered || saving)) {
        this.commit();
      } else if (this.typing && (event.ctrlKey || event.metaKey)) {
        // Ctrl-Z undoes the typing, not the page's last change.
        event.stopPropagation();
      }
    },
  },
};
