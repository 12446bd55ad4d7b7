// The API's OpenAPI description, with a form to try each route.

import { ask, h, hint } from "./parts.js";

const example = ({ type, items, prefixItems, anyOf }) =>
  anyOf ? null : type === "array" ? (prefixItems ?? [items]).map(example) : "";

function route(path, method, { description, parameters = [], requestBody }, schemas) {
  const inputs = parameters.map(({ name, required, schema }) =>
    h("label", {}, h("span", {}, name), h("input", { name, required: required && "", placeholder: schema.default })));
  const shape = requestBody?.content["application/json"].schema;
  const fields = shape && schemas[(shape.$ref ?? shape.allOf[0].$ref).split("/").pop()].properties;
  const sample = fields && Object.fromEntries(Object.entries(fields).map(([name, one]) => [name, example(one)]));
  const body = sample && h("textarea", { rows: 2 }, JSON.stringify(sample));
  const output = h("pre", { tabindex: 0, hidden: "" });
  const onsubmit = async (event) => {
    event.preventDefault();
    const params = Object.fromEntries([...new FormData(event.target)].filter(([, value]) => value));
    try {
      output.textContent = JSON.stringify(await ask(path.slice(5), params, body && JSON.parse(body.value)), null, 2);
    } catch (error) {
      output.textContent = error.message;
    }
    output.hidden = false;
  };
  const form = h("form", { onsubmit }, inputs, body && h("label", { class: "whole" }, h("span", {}, "body"), body), h("button", {}, "Send"));
  return h("details", { class: "card" }, h("summary", {}, h("code", {}, `${method.toUpperCase()} ${path}`), ` ${description.replaceAll("`", "")}`), form, output);
}

export default {
  title: "API",
  heading: "The JSON API",
  async answer() {
    const { paths, components } = await ask("openapi.json");
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, spec]) => route(path, method, spec, components.schemas)));
    return [hint("For a code generator: ", h("a", { href: "/api/openapi.json" }, "openapi.json")), ...routes];
  },
};
