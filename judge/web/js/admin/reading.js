// What was understood of a pasted page, as fields to correct.

import { fill, h, icon } from "../dom.js";
import { difficultyChoices } from "../labels.js";
import { t } from "../text/index.js";
import { choice, field, textArea } from "../widgets.js";

/** @typedef {Reading["examples"][number]} Example */

/** @type {(text: string, separator: string) => string[]} */
const items = (text, separator) =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

/**
 * `data-file` names a field as the server's faults do.
 * @param {string} file
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
function part(file, label, control, help) {
  const words = help && h("small", { class: "muted" }, help);
  return h("div", { class: "part", "data-file": file }, field(label, control), words);
}

/** @param {Example[]} examples The fields change them. */
function exampleFields(examples) {
  const list = h("div", { class: "stack" });
  const changed = () => {
    draw();
    adder.focus();
    list.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const add = () => {
    examples.push({ input: "", answer: "" });
    changed();
  };
  const adder = h("button", { type: "button", onclick: add }, icon("plus"), t.addExample);

  /** @type {(example: Example, index: number) => HTMLElement} */
  function entry(example, index) {
    /** @type {(key: keyof Example) => HTMLElement} */
    const area = (key) =>
      textArea(example[key], { oninput: (event) => (example[key] = event.target.value) });
    const onclick = () => {
      examples.splice(index, 1);
      changed();
    };
    const [name, file] = [t.example(`${index + 1}`), `visible/${index + 1}`];
    const remover = { type: "button", class: "quiet", "aria-label": t.remove, onclick };
    return h(
      "div",
      { class: "own", role: "group", "aria-label": name },
      part(`${file}.in`, name, area("input")),
      part(`${file}.out`, t.expected, area("answer")),
      h("button", remover, icon("cross")),
    );
  }

  const draw = () => fill(list, examples.map(entry));
  draw();
  return h("div", { class: "part", "data-file": "examples" }, list, h("div", {}, adder));
}

/**
 * @param {string} name
 * @param {Reading} reading
 */
export function readingFields(name, reading) {
  /** @type {(value: string) => HTMLInputElement} */
  const line = (value) => h("input", { value, spellcheck: "false", autocapitalize: "off" });
  /** @type {(lines: string[]) => HTMLTextAreaElement} */
  const lines = (lines) => textArea(lines.join("\n"), { rows: Math.min(12, lines.length + 1) });
  const [folder, title, signature] = [line(name), line(reading.title), line(reading.signature)];
  const [time, memory] = [line(reading.time_limit), line(reading.memory_limit)];
  const compare = choice(Object.entries(t.comparisons), reading.compare);
  const difficulty = choice(difficultyChoices("–"), reading.difficulty ?? "");
  const tags = line(reading.tags.join(", "));
  const [constraints, assumed, unread] = [
    lines(reading.constraints),
    lines(reading.assumed),
    lines(reading.unread),
  ];
  const hints = lines(reading.hints);
  const statement = textArea(reading.statement, { rows: 14 });
  const examples = structuredClone(reading.examples);
  return {
    elements: [
      h(
        "div",
        { class: "pair" },
        part("title", t.title, title),
        part("name", t.folderName, folder),
      ),
      part("signature", t.signature, signature, t.signatureHelp),
      h(
        "div",
        { class: "pair" },
        part("time_limit", t.timeLimit, time),
        part("memory_limit", t.memoryLimit, memory),
        part("compare", t.comparing, compare),
        part("difficulty", t.difficulty, difficulty),
      ),
      part("tags", t.tags, tags, t.tagsHelp),
      exampleFields(examples),
      part("constraints", t.constraints, constraints, t.constraintsHelp),
      part("unread", t.unread, unread, t.unreadHelp),
      part("assumed", t.assumed, assumed, t.assumedHelp),
      part("hints", t.hints, hints, t.hintsHelp),
      part("statement", t.statementSource, statement),
    ],
    /** @type {() => {name: string, reading: Reading}} */
    read: () => ({
      name: folder.value,
      reading: {
        title: title.value,
        signature: signature.value,
        time_limit: time.value,
        memory_limit: memory.value,
        compare: /** @type {Reading["compare"]} */ (compare.value),
        difficulty: /** @type {Difficulty | ""} */ (difficulty.value) || null,
        tags: items(tags.value, ","),
        hints: items(hints.value, "\n"),
        statement: statement.value,
        examples,
        constraints: items(constraints.value, "\n"),
        assumed: items(assumed.value, "\n"),
        unread: items(unread.value, "\n"),
      },
    }),
  };
}
