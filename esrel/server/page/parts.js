// What the views are built from. Strings only ever become text nodes, so a document's markup stays text.

const SVG_TAGS = new Set(["svg", "circle"]);

export function h(tag, attributes = {}, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (name === "style") Object.assign(node.style, value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat(2).filter((child) => child || child === 0));
  return node;
}

export function address(params) {
  const index = new URLSearchParams(location.search).get("index");
  return `/?${new URLSearchParams({ ...(index && { index }), ...params })}`;
}

export async function ask(path, params = {}, body = undefined) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const reply = await fetch(`${location.origin}/api/${path}${address(params).slice(1)}`, post).catch(() => {
    throw new Error("esrel does not answer: check that it is still running, and reload.");
  });
  const answer = await reply.json();
  if (!reply.ok) throw new Error(answer.error?.reason ?? "That request was not understood.");
  return answer;
}

export const number = (value) => value.toLocaleString("en");
export const percent = (share) => `${Math.min(100, Math.max(0, 100 * share))}%`;
export const link = (params, ...children) => h("a", { href: address(params) }, ...children);
export const wordLink = (word) => link({ view: "word", word }, word);
export const hint = (...children) => h("p", { class: "hint" }, ...children);
export const card = (title, ...children) => h("section", { class: "card" }, h("h2", {}, title), ...children);
export const row = (...children) => h("div", { class: "row" }, ...children);

export function problem(error) {
  const parts = error.message.split("`").map((part, n) => (n % 2 ? h("code", {}, part) : part));
  return h("p", { class: "problem", role: "alert" }, parts);
}

export function bar(parts, label) {
  const pieces = parts.map(([kind, share]) => h("span", { class: kind, style: { width: percent(share) } }));
  return h("div", { class: "bar", role: "img", "aria-label": label, title: label }, pieces);
}

export function field(name, label, value) {
  const list = h("datalist", { id: `${name}-suggestions` });
  const input = h("input", { name, value, list: list.id, required: "", autocomplete: "off", spellcheck: "false" });
  input.oninput = async () => {
    const typed = input.value;
    const [, before, last] = typed.match(/^(.*?)(\S*)$/);
    const words = last.length > 1 ? await ask("suggest", { prefix: last }).catch(() => []) : [];
    if (input.value === typed) list.replaceChildren(...words.map((word) => h("option", { value: before + word })));
  };
  return h("label", {}, h("span", {}, label), input, list);
}
