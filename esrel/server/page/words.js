// One word, and two.

import { ask, bar, card, field, h, hint, link, number, percent, problem, row, wordLink } from "./parts.js";

const FEATURES = ["tfidf", "bold", "anchor", "caption", "other"];
const LISTS = { related: "Related", broader: "Broader", narrower: "Narrower" };

const unknown = (word) =>
  h("p", { class: "problem", role: "alert" }, `“${word}” is in no document. Check its spelling, or `,
    link({ view: "search", query: word }, "search for it"), " to see what esrel makes of it.");

function list(word, title, neighbours) {
  const items = neighbours.map(({ term, score }) => {
    const compare = link({ view: "pair", a: word, b: term }, score.toFixed(2));
    compare.title = `Compare ${word} and ${term}`;
    return h("li", {}, wordLink(term), bar([["tfidf", score]], score.toFixed(2)), compare);
  });
  return card(title, items.length ? h("ul", { class: "scored" }, items) : hint("None is known."));
}

function concepts(found) {
  const most = Math.max(...found.map(({ weight }) => weight));
  const items = found.map(({ id, title, weight, parts }) => {
    const named = FEATURES.slice(0, -1).map((name) => [name, parts[name] ?? 0]);
    const all = [...named, ["other", weight - named.reduce((sum, [, part]) => sum + part, 0)]];
    const label = all.filter(([, part]) => part > 0.0005).map(([name, part]) => `${name} ${part.toFixed(2)}`);
    const shares = all.map(([name, part]) => [name, part / most]);
    return h("li", {}, h("span", {}, title || id), bar(shares, label.join(", ")), weight.toFixed(2));
  });
  const legend = h("p", { class: "legend" }, FEATURES.map((name) => h("span", {}, h("i", { class: name }), name.replace("tfidf", "TFIDF"))));
  return card("Concepts", legend, h("ul", { class: "scored wide" }, items));
}

export const word = {
  title: "A word",
  heading: "What the index knows of a word",
  action: "Show",
  fields: ({ word }) => field("word", "Word or phrase", word),
  async answer({ word }, info) {
    if (!word) return hint("Type a word to see its related, broader and narrower words, and its concepts.");
    const { articles, read_as } = await ask("word", { word });
    if (!articles) return unknown(word);
    const hasLayout = info.store !== "existing" || Object.keys(info.details.layout).length > 0;
    const [lists, found] = await Promise.all([
      Promise.all(Object.entries(LISTS).map(async ([kind, title]) => list(word, title, await ask(kind, { word }))))
        .then((cards) => row(cards), problem),
      ask("concepts", { text: word, method: hasLayout ? "pmad" : "esa", explain: true }),
    ]);
    return [hint(`In ${number(articles)} documents`, read_as && `, read as “${read_as}”`), lists, found.length > 0 && concepts(found)];
  },
};

// The area that two circles share when their centres are `d` apart.
function lens(r, s, d) {
  const sector = (a, b) => a * a * Math.acos(Math.max(-1, Math.min(1, (d * d + a * a - b * b) / (2 * d * a))));
  return sector(r, s) + sector(s, r) - Math.sqrt(Math.max(0, (r + s - d) * (d + r - s) * (d - r + s) * (d + r + s))) / 2;
}

function sets({ a, b, count_a, count_b, count_both }) {
  const [r, s] = [count_a, count_b].map((count) => Math.sqrt(count / Math.PI));
  let [near, far] = [Math.abs(r - s), r + s];
  for (let step = 0; step < 40; step++) {
    const middle = (near + far) / 2;
    if (lens(r, s, middle) > count_both) near = middle;
    else far = middle;
  }
  const [left, top] = [Math.min(-r, far - s), -Math.max(r, s)];
  const label = `${a}: ${number(count_a)}; ${b}: ${number(count_b)}; both: ${number(count_both)}`;
  const viewBox = [left, top, Math.max(r, far + s) - left, -2 * top].join(" ");
  const key = (kind, text) => h("span", {}, h("i", { class: kind }), text);
  return [
    h("svg", { class: "sets", viewBox, role: "img", "aria-label": label },
      h("circle", { class: "tfidf", r }), h("circle", { class: "bold", r: s, cx: far })),
    h("p", { class: "legend" }, key("tfidf", `${a} ${number(count_a)}`), key("bold", `${b} ${number(count_b)}`), `both ${number(count_both)}`),
  ];
}

function gauge(label, value, threshold, scale = (share) => share) {
  const drawn = bar([["tfidf", scale(value)]], value.toFixed(3));
  drawn.append(h("i", { class: "threshold", style: { left: percent(scale(threshold)) } }));
  return h("div", { class: "gauge" }, h("span", {}, label), h("b", {}, value.toFixed(3)), drawn);
}

export const pair = {
  title: "Two words",
  heading: "How two words are related",
  action: "Compare",
  fields: ({ a, b }) => [field("a", "One word", a), field("b", "Another", b)],
  async answer({ a, b }, { thresholds }) {
    if (!a || !b) return hint("Type two words to see how related they are, and whether one is a kind of the other.");
    const [related, kind] = await Promise.all(["relatedness", "hypernymy"].map((path) => ask(path, { a, b, explain: true })));
    if (kind.p === null) return unknown(kind.count_a ? b : a);
    const verdicts = {
      hyponym: [wordLink(a), " is a kind of ", wordLink(b)],
      hypernym: [wordLink(b), " is a kind of ", wordLink(a)],
      equal: ["They are on one level"],
      none: ["Neither is a kind of the other"],
    };
    const articles = related.evidence.map(({ id, title, contribution }) =>
      h("li", {}, h("span", {}, title || id), bar([["tfidf", contribution / related.evidence[0].contribution]], "Its share"), contribution.toFixed(3)));
    const quotes = kind.sentences.map(({ text, title }) => h("blockquote", {}, text, h("cite", {}, title)));
    return [
      row(
        card("Relatedness", h("p", { class: "figure" }, related.score?.toFixed(2) ?? "–"), hint(`From 0 to 1, by ${related.method}`),
          h("p", { class: "verdict" }, verdicts[kind.relation]), gauge(`Strength, by ${kind.method}`, kind.strength, thresholds[kind.method])),
        card("Their documents, to scale", sets(kind)),
        card("The paper’s rule",
          gauge(`P: ${a}’s that have ${b}`, kind.p, thresholds.cooccurrence, Math.sqrt),
          gauge(`R: ${b}’s that have ${a}`, kind.r, thresholds.cooccurrence, Math.sqrt),
          hint(`The line is the threshold, ${thresholds.cooccurrence}, on a square-root scale.`)),
      ),
      row(
        card("Articles that they share", articles.length ? h("ul", { class: "scored wide" }, articles) : hint("There are none.")),
        card("Sentences", quotes.length ? quotes : hint("None calls one a kind of the other.")),
      ),
    ];
  },
};
