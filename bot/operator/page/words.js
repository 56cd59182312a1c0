// The wording of data/wording/operator.yml, and the relation table.

const setup = await (await fetch("setup.json")).json();

export const relations = new Map(setup.relations.map((relation) => [relation.id, relation]));

export const say = (phrase, values = {}) =>
  setup.phrases[phrase].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);

export const relationName = (id) => relations.get(id)?.wording[0] ?? id;

export const isWarning = (id) => relations.get(id)?.merge === "warning";

export const spelledOut = ({ subject, relation, object }) =>
  `${subject.name} ${relationName(relation)} ${object.name.slice(0, 40)}`;

export const when = (time) =>
  new Date(time).toLocaleString("zh-CN", { dateStyle: "short", timeStyle: "short" });

export const number = (count) => count.toLocaleString("zh-CN");
