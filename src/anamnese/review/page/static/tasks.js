// Each task gives its `node`, a way to `read` the answer, and perhaps what a key `press` does.

function postEdit(item, w) {
  const editors = {};
  const cards = Object.entries(item.sides).map(([name, side]) => {
    editors[name] = editor(side.target, item.answer?.[name], item.lang, w.words[name]);
    const flags = side.flags.map((flag) => element("li", {}, element("b", {}, w.flags[flag.kind] ?? flag.kind), " ", flag.detail));
    return card(
      w.words[name],
      box("pair", passage("en", highlighted(side.source)), editors[name].node),
      flags.length > 0 && element("ul", { className: "flags" }, flags),
    );
  });
  return { node: box("stack", cards), read: () => ({ question: editors.question.area.value, answer: editors.answer.area.value }) };
}

function label(item, w, lang) {
  const chosen = item.answer?.concepts ?? item.concepts;
  const names = { ...Object.fromEntries(chosen.map((id) => [id, {}])), ...item.labels };
  const choices = Object.entries(names)
    .map(([id, name]) => [id, name[lang] ?? name.en ?? id])
    .sort(([, one], [, other]) => one.localeCompare(other, lang))
    .map(([id, name]) =>
      choice("checkbox", "concept", id, chosen.includes(id), name, item.concepts.includes(id) && element("small", {}, w.words.suggested)),
    );
  const list = box("labels", choices);
  const inputs = [...list.querySelectorAll("input")];
  return {
    node: box("split", card(w.words.question, passage(item.lang, item.question), element("h2", {}, w.words.original), passage("en", item.question_source)), card(w.words.concepts, list)),
    read: () => ({ concepts: inputs.filter((input) => input.checked).map((input) => input.value) }),
    press(name) {
      // The arrows move in the list, and a letter goes to the next label that starts with it.
      const at = inputs.indexOf(document.activeElement);
      const onwards = [...inputs.slice(at + 1), ...inputs.slice(0, at + 1)];
      const starts = (input) => name.length === 1 && !input.parentNode.textContent[0].localeCompare(name, lang, { sensitivity: "base" });
      const target = name === "ArrowDown" ? onwards[0] : name === "ArrowUp" ? onwards.at(-2) : onwards.find(starts);
      target?.focus();
      return Boolean(target);
    },
  };
}

function rate(item, w) {
  const turns = item.turns.map((turn) => box(`turn ${turn.speaker}`, element("small", {}, w.speakers[turn.speaker]), passage(item.lang, turn.text)));
  const scales = Object.entries(w.criteria).map(([name, criterion]) => {
    const anchor = element("p", { className: "anchor" });
    const marks = criterion.anchors.map((text, index) => {
      const mark = choice("radio", name, index + 1, item.answer?.[name] === index + 1, index + 1);
      mark.firstChild.required = true;
      mark.firstChild.ariaLabel = `${index + 1}: ${text}`;
      return Object.assign(mark, { title: text, onmouseenter: () => explain(index + 1), onmouseleave: () => explain() });
    });
    const scale = element("fieldset", { name }, element("legend", {}, criterion.name), box("scale", marks), anchor);
    const explain = (score = scale.querySelector(":checked")?.value) => {
      anchor.textContent = score ? `${score}: ${criterion.anchors[score - 1]}` : criterion.help;
    };
    scale.onchange = () => explain();
    explain();
    return scale;
  });
  const rubric = Object.values(w.criteria).map((c) => [element("h3", {}, c.name), element("ol", {}, c.anchors.map((text) => element("li", {}, text)))]);
  const talk = Object.assign(card("", turns), { className: "card talk", tabIndex: 0 });
  return {
    node: box("split wide", talk, card("", scales, element("details", {}, element("summary", {}, w.words.rubric), rubric))),
    read: () => Object.fromEntries(scales.map((scale) => [scale.name, Number(scale.querySelector(":checked").value)])),
    press(name) {
      if (!/^[1-5]$/.test(name)) return false;
      const scale = scales.find((one) => one.contains(document.activeElement)) ?? scales.find((one) => !one.querySelector(":checked")) ?? scales[0];
      scale.querySelectorAll("input")[name - 1].click();
      const following = scales[scales.indexOf(scale) + 1] ?? scale;
      (following.querySelector(":checked") ?? following.querySelector("input")).focus();
      return true;
    },
  };
}

function triage(item, w, lang) {
  const own = item.cases.filter((one) => one.lang === lang);
  const cases = (own.length ? own : item.cases).map((one) => passage(one.lang, one.text));
  const choices = Object.entries(w.levels).map(([level, words], index) =>
    choice("radio", "level", level, item.answer?.level === level, key(index + 1), " ", element("b", {}, words.name), element("small", {}, words.help)),
  );
  const inputs = choices.map((one) => Object.assign(one.firstChild, { required: true }));
  const ours = item.ours && box(
    item.ours.level === item.answer.level ? "ours same" : "ours other",
    element("b", {}, `${w.words.ours} ${w.levels[item.ours.level].name}`),
    element("p", {}, item.ours.why),
  );
  return {
    node: box("split wide", card(item.mined ? w.words.mined : w.words.vignettes, cases), card(w.words.level, box("levels", choices), ours)),
    read: () => ({ level: inputs.find((input) => input.checked).value }),
    press(name) {
      inputs[name - 1]?.click();
      return name - 1 in inputs;
    },
  };
}

function deid(item, w) {
  const missed = new Set(item.answer?.missed);
  const [texts, list] = [card(""), box("chips")];
  const typed = element("input", { type: "text", ariaLabel: w.words.type_missed, placeholder: w.words.type_missed, autocomplete: "off" });
  const repaint = () => {
    const escaped = [...missed].sort((a, b) => b.length - a.length).map((value) => value.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&"));
    const pattern = new RegExp(`(#[A-Za-z_\\d]+#|(?<![\\p{L}\\p{N}])(?:${escaped.join("|") || "(?!)"})(?![\\p{L}\\p{N}]))`, "giu");
    const shown = (piece, index) => (index % 2 ? element(/^#.*#$/.test(piece) ? "code" : "mark", {}, piece) : piece);
    texts.replaceChildren(...item.texts.map((text) => passage("", text.split(pattern).map(shown))));
    const chips = [...missed].map((value) => button(`${value} ✕`, () => missed.delete(value) && repaint()));
    list.replaceChildren(...(chips.length ? chips : [element("small", {}, w.words.nothing_missed)]));
  };
  const add = () => {
    const value = (typed.value || selectedWords(texts)).trim();
    if (value.length > 1) missed.add(value);
    typed.value = "";
    repaint();
  };
  typed.onkeydown = (event) => {
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    add();
  };
  texts.onmouseup = () => selectedWords(texts) && add();
  const mark = Object.assign(button(w.words.mark, add), { onpointerdown: (event) => event.preventDefault() });
  repaint();
  return {
    node: box("split wide", texts, Object.assign(card(w.words.missed, list, box("entry", typed, mark)), { className: "card follows" })),
    read() {
      add(); // What is typed or selected but not yet marked would else be lost.
      return { missed: [...missed] };
    },
  };
}

function selectedWords(within) {
  const selection = getSelection();
  if (selection.isCollapsed || !within.contains(selection.anchorNode)) return "";
  const range = selection.getRangeAt(0);
  const text = range.toString();
  const before = /^[\p{L}\p{N}]/u.test(text) && range.startContainer.data?.slice(0, range.startOffset).match(/[\p{L}\p{N}]*$/u)[0];
  const after = /[\p{L}\p{N}]$/u.test(text) && range.endContainer.data?.slice(range.endOffset).match(/^[\p{L}\p{N}]*/u)[0];
  return (before || "") + text + (after || "");
}

const TASKS = { "post-edit": postEdit, label, rate, triage, deid };
