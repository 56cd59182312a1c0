// A name in the middle, its relations on either side, and the names that they lead to.

import { button, h } from "../widget/dom.js";
import cytoscape from "./cytoscape.js";
import { addressOf } from "./parts.js";
import { say } from "./words.js";

const MOST_LEAVES = 30;
const FEWEST_A_RELATION = 3;
const LEAVES_A_BRANCH = 15;
const LONGEST_LABEL = 9;
const [ROW, GAP, LETTER, TO_RELATION, TO_LEAF] = [32, 12, 14, 130, 215];

/** `narrow(key)` is called when a relation is tapped. */
export function picture(signal, narrow) {
  const canvas = h("div", { class: "canvas", role: "img" });
  const legend = h("div", { class: "legend" });
  const caption = h("p", { class: "hint" }, say("graph.hint"));
  const fit = () => graph.resize().fit(undefined, 20);
  const refit = button({ class: "link", onclick: fit }, say("graph.fit"));
  const element = h(
    "figure",
    { class: "card picture" },
    canvas,
    h("figcaption", {}, legend, refit, caption),
  );
  let graph;

  function start() {
    const limits = { minZoom: 0.3, maxZoom: 1.3 };
    graph = cytoscape({ container: canvas, autounselectify: true, ...limits });
    graph.on("tap", ".leaf", ({ target }) => (location.hash = target.data("address")));
    graph.on("tap", ".relation, .more", ({ target }) => narrow(target.data("key")));
    graph.on("mouseover", ".leaf", ({ target }) => (caption.textContent = target.data("about")));
    graph.on("mouseout", ".leaf", () => (caption.textContent = say("graph.hint")));
    const watcher = new ResizeObserver(fit);
    watcher.observe(canvas);
    signal.addEventListener("abort", () => {
      watcher.disconnect();
      graph.destroy();
    });
  }

  function show(node, groups) {
    if (!graph) start();
    const elements = laidOut(node, branches(groups));
    const types = new Set(elements.map(({ data }) => data.type).filter(Boolean));
    legend.replaceChildren(
      ...[...types].map((type) =>
        h("span", { class: "node", "data-type": type }, say(`type.${type}`)),
      ),
    );
    canvas.ariaLabel = say("graph.picture", node);
    graph.elements().remove();
    graph.style(styles(element, legend.children));
    graph.add(elements);
    fit();
  }

  return { element, show };
}

/** Prose is left to the list. A relation with many names is cut short, and split between sides. */
function branches(groups) {
  const linked = groups
    .map((group) => ({
      ...group,
      facts: group.facts.filter((k) => group.other(k).type !== "text"),
    }))
    .filter(({ facts }) => facts.length);
  const drawn = (most) => linked.reduce((sum, { facts }) => sum + Math.min(facts.length, most), 0);
  let most = MOST_LEAVES;
  while (most > FEWEST_A_RELATION && drawn(most) > MOST_LEAVES) most--;
  return linked.flatMap((group) => {
    const leaves = group.facts.map((known) => leaf(group.other(known), known));
    if (leaves.length > most) {
      const label = say("graph.more", { count: leaves.length - most + 1 });
      leaves.splice(most - 1, Infinity, { classes: "more", data: { label, key: group.key } });
    }
    const half = Math.ceil(leaves.length / 2);
    const parts =
      leaves.length > LEAVES_A_BRANCH ? [leaves.slice(0, half), leaves.slice(half)] : [leaves];
    return parts.map((part) => ({ ...group, leaves: part }));
  });
}

const leaf = (node, { source, kind, reviewer }) => ({
  classes: "leaf",
  wire: reviewer ? "reviewed" : kind,
  data: {
    label: node.name,
    type: node.type,
    address: addressOf(node),
    about: `${node.name} · ${say("graph.source", { source })}`,
  },
});

function laidOut(node, all) {
  const height = (list) => list.reduce((sum, { leaves }) => sum + leaves.length * ROW + GAP, 0);
  const [right, left] = [[], []];
  for (const branch of all) (height(right) <= height(left) ? right : left).push(branch);
  const elements = [];

  function place({ classes, data }, x, y, side = 0) {
    const letters = [...data.label];
    const cut = letters.length > LONGEST_LABEL;
    const label = cut ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : data.label;
    const ems = [...label].reduce((sum, letter) => sum + (letter < "\u0100" ? 0.6 : 1), 1.4);
    const width = ems * LETTER * (classes === "centre" ? 1.25 : 1);
    const id = String(elements.length);
    const position = { x: x + (side * width) / 2, y };
    elements.push({ classes, position, data: { ...data, id, label, width } });
    return id;
  }

  const centre = place({ classes: "centre", data: { label: node.name, type: node.type } }, 0, 0);
  const inset = Math.max(elements[0].data.width / 2 - 45, 0);
  for (const [side, list] of [
    [1, right],
    [-1, left],
  ]) {
    let y = (ROW + GAP - height(list)) / 2;
    for (const { key, label, leaves, isOwn } of list) {
      const middle = y + ((leaves.length - 1) * ROW) / 2;
      const pill = { classes: "relation", data: { label, key } };
      const relation = place(pill, side * (TO_RELATION + inset), middle);
      elements.push(wire(centre, relation, isOwn ? "" : "inward"));
      for (const one of leaves) {
        const id = place(one, side * (TO_LEAF + inset), y, side);
        elements.push(wire(relation, id, `${one.wire ?? ""} ${isOwn ? "outward" : ""}`));
        y += ROW;
      }
      y += GAP;
    }
  }
  return elements;
}

const wire = (source, target, classes) => ({ classes, data: { source, target } });

/** The colours come from the style sheets, so the picture follows the dark scheme too. */
function styles(element, swatches) {
  const page = getComputedStyle(element);
  const colour = (name) => page.getPropertyValue(`--${name}`);
  const painted = (line) => ({
    "line-color": line,
    "source-arrow-color": line,
    "target-arrow-color": line,
  });
  const byType = [...swatches].map((swatch) => {
    const { color, backgroundColor } = getComputedStyle(swatch);
    return [`node[type="${swatch.dataset.type}"]`, { color, "background-color": backgroundColor }];
  });
  const rules = {
    node: {
      shape: "round-rectangle",
      width: "data(width)",
      height: ROW - 6,
      label: "data(label)",
      color: colour("muted"),
      "background-color": colour("surface"),
      "font-family": page.fontFamily.replaceAll('"', ""),
      "font-size": LETTER,
      "text-valign": "center",
    },
    ".relation": { "font-size": LETTER - 1, "border-width": 1, "border-color": colour("wire") },
    ...Object.fromEntries(byType),
    "node.centre": {
      height: 44,
      color: colour("on-accent"),
      "background-color": colour("accent"),
      "font-size": LETTER * 1.25,
      "font-weight": "bold",
    },
    edge: {
      width: 1.4,
      "curve-style": "round-taxi",
      "taxi-direction": "horizontal",
      "taxi-turn": 14,
      "taxi-turn-min-distance": 2,
      "arrow-scale": 0.7,
      ...painted(colour("wire")),
    },
    ".outward": { "target-arrow-shape": "triangle" },
    ".inward": { "source-arrow-shape": "triangle" },
    ".crawl": { "line-style": "dashed" },
    ".reviewed": { width: 2, "z-index": 1, ...painted(colour("calm")) },
  };
  return Object.entries(rules).map(([selector, style]) => ({ selector, style }));
}
