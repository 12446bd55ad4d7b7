// Pasted terms, as a tree.

import { ask, card, h, hint, wordLink } from "./parts.js";

function tree(links, terms, shown = new Set()) {
  // A term with several parents stands under each, and its own kinds only under the first.
  const items = terms.map(({ term, guess }) => {
    const kinds = shown.has(term) ? [] : links.filter(({ parent }) => parent === term);
    shown.add(term);
    return h("li", {}, wordLink(term), guess && h("span", { class: "chip" }, "a guess"), kinds.length > 0 && tree(links, kinds, shown));
  });
  return h("ul", { class: "tree" }, items);
}

const download = (label, name, text) =>
  h("a", { class: "button", download: name, href: URL.createObjectURL(new Blob([text])) }, label);

export default {
  title: "A taxonomy",
  heading: "Terms as a tree of kinds",
  action: "Arrange",
  fields: ({ terms }) => h("label", {}, h("span", {}, "Terms, one to a line"), h("textarea", { name: "terms", rows: 6 }, terms)),
  async answer({ terms }) {
    if (terms === undefined) return hint("Paste some terms, or leave the box empty for the corpus’s own.");
    const listed = terms.split(terms.trim().includes("\n") ? "\n" : ",").filter((term) => term.trim());
    const { links, roots, unknown, dot, skos } = await ask("taxonomy", {}, { terms: listed });
    return [
      unknown.length > 0 && h("p", { class: "notice" }, `Left out, as they are in no document: ${unknown.join(", ")}`),
      card("Taxonomy", tree(links, roots.map((term) => ({ term }))),
        h("p", { class: "downloads" }, download("SKOS", "taxonomy.ttl", skos), download("Graphviz", "taxonomy.dot", dot),
          download("JSON", "taxonomy.json", JSON.stringify(links, null, 2)))),
    ];
  },
};
