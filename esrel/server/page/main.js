// The address says which view is shown, and with what.

import { address, ask, h, hint, number, problem } from "./parts.js";
import reference from "./reference.js";
import search from "./search.js";
import taxonomy from "./taxonomy.js";
import { pair, word } from "./words.js";

const VIEWS = { search, word, pair, taxonomy, api: reference };
const main = document.querySelector("main");

function go(url) {
  history.pushState(null, "", url);
  show();
}

async function show() {
  const params = Object.fromEntries(new URLSearchParams(location.search));
  const name = location.pathname.startsWith("/api") ? "api" : Object.hasOwn(VIEWS, params.view) ? params.view : "search";
  const view = VIEWS[name];
  document.title = `${[params.query ?? params.word ?? params.a, params.b].filter(Boolean).join(", ") || view.title} · esrel`;
  const tabs = Object.entries(VIEWS).map(([key, { title }]) =>
    h("a", { href: address({ view: key }), "aria-current": key === name && "page" }, title),
  );
  document.querySelector("nav").replaceChildren(...tabs);

  const onsubmit = (event) => {
    event.preventDefault();
    go(address({ view: name, ...Object.fromEntries(new FormData(event.target)) }));
  };
  const form = view.fields && h("form", { onsubmit }, view.fields(params), h("button", {}, view.action));
  const output = h("div", { "aria-live": "polite", "aria-busy": "true" }, hint("Working…"));
  main.replaceChildren(h("h1", {}, view.heading), form ?? "", output);
  form?.querySelector("input, textarea").focus();
  try {
    const info = await ask("info");
    document.querySelector("#index").textContent = `${info.name} · ${number(info.articles)} documents`;
    output.replaceChildren(...[await view.answer(params, info)].flat().filter(Boolean));
  } catch (error) {
    output.replaceChildren(problem(error));
  }
  output.setAttribute("aria-busy", "false");
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("a[href^='/?']");
  if (target && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    go(target.href);
  }
});
addEventListener("popstate", show);
show();
