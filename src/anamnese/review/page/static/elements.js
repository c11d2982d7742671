// Corpus text reaches the page only as text nodes, through `element`.

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

const box = (className, ...children) => element("div", { className }, children);
const key = (name) => element("kbd", {}, name);
const button = (label, onclick, className = "") => element("button", { type: "button", onclick, className }, label);
const highlighted = (runs) => runs.map(([text, flagged]) => (flagged ? element("mark", {}, text) : text));
const passage = (lang, ...children) => element("p", { className: "passage", lang }, children);
const card = (title, ...children) => element("section", { className: "card" }, title && element("h2", {}, title), children);

function choice(type, name, value, checked, ...label) {
  return element("label", { className: "choice" }, element("input", { type, name, value, checked }), element("span", {}, label));
}

// A textarea cannot highlight, so a copy of its text lies behind it, and also gives it its height.
function editor(runs, text, lang, label) {
  const original = runs.map(([piece]) => piece).join("");
  const area = element("textarea", { value: text ?? original, lang, required: true, ariaLabel: label });
  const behind = element("div", { className: "behind", ariaHidden: "true" });
  const repaint = () => {
    const now = area.value;
    const limit = Math.min(now.length, original.length);
    let head = 0;
    let tail = 0;
    while (head < limit && now[head] === original[head]) head++;
    while (tail < limit - head && now.at(-1 - tail) === original.at(-1 - tail)) tail++;
    const pieces = [];
    let [read, written] = [0, 0];
    for (const [piece, flagged] of runs) {
      const untouched = read + piece.length <= head || read >= original.length - tail;
      const at = read + piece.length <= head ? read : read + now.length - original.length;
      if (flagged && untouched) {
        pieces.push([now.slice(written, at), false], [piece, true]);
        written = at + piece.length;
      }
      read += piece.length;
    }
    behind.replaceChildren(...highlighted([...pieces, [now.slice(written) + "\n", false]]));
  };
  area.oninput = repaint;
  repaint();
  return { node: box("editor", behind, area), area };
}
