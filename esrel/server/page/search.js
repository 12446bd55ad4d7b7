// A search, before and after.

import { ask, card, field, h, hint, number, problem, row } from "./parts.js";

const SIGNALS = {
  coverage: "the query’s words",
  phrases: "its phrases",
  focus: "focus",
  early: "early match",
  title: "title",
  head: "the thing itself",
  topic: "topic",
  encoder: "encoder",
  feedback: "like the top hits",
  neighbours: "similar hits",
};

function snippet({ snippet, marks }) {
  // The marks count characters, not UTF-16 units.
  const letters = [...snippet];
  const edges = [0, ...marks.flat(), letters.length];
  const parts = edges.slice(1).map((end, n) => letters.slice(edges[n], end).join(""));
  return snippet && h("p", {}, parts.map((part, n) => (n % 2 ? h("mark", {}, part) : part)));
}

function movement({ was, why }, rank) {
  if (!was || was === rank) return "";
  const sign = was > rank ? 1 : -1;
  const reasons = Object.entries(why)
    .sort((one, other) => sign * (other[1] - one[1]))
    .slice(0, sign > 0 ? 3 : 2)
    .map(([name, part]) => h("span", { class: "chip" }, `${SIGNALS[name] ?? name} ${part > 0 ? "+" : ""}${part.toFixed(2)}`));
  return h("p", { class: "why" }, h("b", { class: sign > 0 ? "up" : "down" }, `${sign > 0 ? "▲" : "▼"} from ${was}`), reasons);
}

function column(title, { hits, total }) {
  const items = hits.map((hit, n) => h("li", {}, h("h3", {}, hit.title || hit.id), snippet(hit), movement(hit, n + 1)));
  const count = hint(total === 1 ? "1 hit" : `${number(total ?? hits.length)} hits`);
  return card(title, hits.length ? [count, h("ol", { class: "hits" }, items)] : hint("Nothing was found."));
}

function changes({ repairs = [], minimum_should_match }) {
  const said = repairs.map(({ typed, meant }) =>
    meant ? ["Read ", h("s", {}, typed), " as ", h("b", {}, meant), ". "] : ["Left out ", h("s", {}, typed), ". "],
  );
  if (minimum_should_match) said.push("Nothing has all of the words, so these have some.");
  return said.length > 0 && h("p", { class: "notice" }, said);
}

export default {
  title: "Search",
  heading: "A search, before and after",
  action: "Search",
  fields: ({ query }) => field("query", "Query", query),
  async answer({ query }) {
    if (!query) return hint("Type a query, slips and all, to see the engine’s own hits beside esrel’s.");
    const [before, after] = await Promise.all([ask("search", { query, plain: true }), ask("search", { query })]);
    const remark = after.report.note ?? after.report.skipped;
    return [
      remark && problem({ message: remark }),
      changes(after.report),
      row(column("Before: BM25", before), column("After: esrel", after)),
    ];
  },
};
