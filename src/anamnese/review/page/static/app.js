const token = new URLSearchParams(location.search).get("token");
const [header, main, status, actions] = ["header", "main", "#status", "#actions"].map((name) => document.querySelector(name));
const state = { reviewer: localStorage.getItem("reviewer") ?? "", seen: [], busy: false };

async function call(path, query = {}, answer = undefined) {
  const response = await fetch(`api/${path}?${new URLSearchParams({ reviewer: state.reviewer, ...query })}`, {
    method: answer ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: answer && JSON.stringify(answer),
  }).catch(() => Promise.reject(new Error(wording().words.offline)));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const setup = await call("setup");
const wording = () => setup.wordings[state.lang];
const preferred = [localStorage.getItem("lang"), ...navigator.languages.map((tag) => tag.split("-")[0]), "en"];
state.lang = preferred.find((lang) => lang in setup.wordings);

function say(text, className = "") {
  Object.assign(status, { textContent: text, className });
}

// One thing at a time, so that a double click cannot answer the next item. On a failure the page stays as it is.
const attempt = (work) => async (event) => {
  event?.preventDefault();
  if (state.busy) return;
  state.busy = true;
  try {
    await work();
  } catch (error) {
    say(error.message, "failed");
  } finally {
    state.busy = false;
  }
};

function frame(redraw, middle, content, buttons = []) {
  const w = wording();
  const options = Object.entries(setup.wordings).map(([value, { language }]) => element("option", { value, selected: value === state.lang }, language));
  const languages = element("select", { ariaLabel: w.words.language }, options);
  languages.onchange = attempt(() => {
    localStorage.setItem("lang", (state.lang = languages.value));
    say("");
    return redraw();
  });
  document.documentElement.lang = state.lang;
  header.replaceChildren(
    button("anamnese", attempt(state.reviewer ? showQueues : showName), "home"),
    box("middle", middle),
    ...(state.reviewer ? [button(state.reviewer, attempt(showName), "plain")] : []),
    languages,
  );
  main.replaceChildren(content);
  actions.replaceChildren(...buttons.filter(Boolean));
  document.onkeydown = null;
  main.scrollTo(0, 0);
}

function showName() {
  const w = wording();
  const name = setup.reviewers.length
    ? element("select", { id: "name" }, setup.reviewers.map((value) => element("option", { value }, value)))
    : element("input", { id: "name", type: "text", value: state.reviewer, required: true, maxLength: 60 });
  const start = attempt(async () => {
    Object.assign(state, { reviewer: name.value.trim(), seen: [] });
    await showQueues();
    localStorage.setItem("reviewer", state.reviewer);
  });
  const entry = box("entry", name, element("button", { className: "main" }, w.words.start));
  frame(showName, "", element("form", { className: "narrow", onsubmit: start }, card(element("label", { htmlFor: "name" }, w.words.name), entry, element("small", {}, w.words.name_help))));
  name.focus();
}

function progressOf({ done, total }) {
  return box("progress", element("progress", { value: done, max: total || 1 }), `${done} / ${total}`);
}

async function showQueues() {
  const w = wording();
  const open = (name) => attempt(() => showNext(Object.assign(state, { queue: name, seen: [] }) && {}));
  const tiles = (await call("queues")).map((line) =>
    button([element("b", {}, w.tasks[line.queue].name), element("small", {}, w.tasks[line.queue].help), progressOf(line)], open(line.queue), "card tile"),
  );
  say("");
  frame(showQueues, "", box("narrow stack", element("h1", {}, w.words.choose), tiles));
  tiles[0]?.focus();
}

async function showNext(query = {}) {
  const { item, progress } = await call(`queues/${state.queue}/next`, query);
  state.progress = progress;
  showItem(item);
}

async function showPrevious() {
  const item = await call(`items/${state.seen.at(-1)}`);
  state.seen.pop();
  say("");
  showItem(item);
}

function showItem(item) {
  const w = wording();
  const title = [element("b", {}, w.tasks[state.queue].name), progressOf(state.progress)];
  const back = state.seen.length > 0 && button([w.words.back, key("Alt+P")], attempt(showPrevious));
  if (!item) {
    const finished = box("narrow", card(w.words.finished, button(w.words.choose, attempt(showQueues), "main")));
    return frame(() => showItem(null), title, finished, [back]);
  }
  const task = TASKS[item.task](item, w, state.lang);
  const comment = element("input", { type: "text", className: "comment", value: item.answer?.comment ?? "", placeholder: w.words.comment, ariaLabel: w.words.comment });
  const form = element("form", { className: "stack", onsubmit: (event) => event.preventDefault() }, element("p", { className: "help" }, w.tasks[item.task].help), task.node, comment);
  const answer = () => ({ ...task.read(), ...(comment.value.trim() && { comment: comment.value }) });
  let doubted; // Saving again with the same doubts confirms the edit.
  const save = attempt(async () => {
    if (!form.reportValidity()) return;
    const given = answer();
    say(w.words.saving);
    const { ours, doubts } = await call(`items/${item.key}`, {}, given).catch((error) => Promise.reject(new Error(`${w.words.not_saved} ${error.message}`)));
    if (doubts.length && doubted !== (doubted = doubts.join("; "))) return say(`${w.words.doubts} ${doubted}`, "failed");
    say(w.words.saved, "saved");
    if (ours && !item.ours) return showItem({ ...item, answer: given, ours });
    state.seen.push(item.key);
    await showNext();
  });
  const skip = button([w.words.skip, key("Alt+N")], attempt(() => showNext({ skip: item.key }).then(() => say(""))));
  const saveLabel = item.task === "triage" && !item.ours ? w.words.reveal : w.words.save;
  const redraw = () => showItem(item.task !== "triage" && form.checkValidity() ? { ...item, answer: answer() } : item);
  frame(redraw, title, form, [back, skip, button([saveLabel, key("Ctrl+↵")], save, "main")]);
  form.querySelector(".talk, textarea, input[type=checkbox], .entry input")?.focus({ preventScroll: true });

  document.onkeydown = (event) => {
    const typing = event.target.matches("textarea, select, input[type=text]");
    // On an AZERTY keyboard the digits need Shift, so the key's place counts too.
    const name = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key;
    if (event.repeat && event.key === "Enter" && (event.ctrlKey || event.metaKey)) return;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) save(event);
    else if (event.altKey && !event.ctrlKey && ["KeyN", "KeyP"].includes(event.code)) {
      event.preventDefault();
      (event.code === "KeyN" ? skip : back || undefined)?.click();
    } else if (!typing && !event.ctrlKey && !event.metaKey && !event.altKey && task.press?.(name)) event.preventDefault();
  };
}

await (state.reviewer ? showQueues().catch(showName) : showName());
