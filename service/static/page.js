// Sends each form to the API and shows what comes back.

import * as views from "./views.js";

const SUFFIXES = { tdl: "tdl", languagetool: "txt", tsv: "tsv", jsonl: "jsonl" };
const language = () => document.querySelector("#language :checked").value;
const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);

async function call(path, body) {
  const headers = { "Content-Type": "application/json" };
  const options = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`v1/${path}`, options).catch(() => {
    throw new Error("The service did not answer. Check that it is running.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new Error(problem.message ?? `The service answered with status ${response.status}.`);
}

const ask = async (path, body) => (await call(path, body)).json();
const profileOf = (noun) => ask(`relational/${encodeURIComponent(noun)}`);

async function lookUp(fields) {
  const query = { noun: fields.noun, text: fields.text.trim() || undefined };
  if (language() === "en") return views.countability(await ask("countability", query));
  const [noun, preposition] = `${fields.noun} ${fields.preposition}`.trim().split(/[\s+]+/);
  if (preposition) return views.pair(await ask("relational", { ...query, noun, preposition }));
  if (query.text) throw new Error("Give a preposition too: sentences are evidence for a pair.");
  return views.profile(await profileOf(noun));
}

async function analyze({ text }) {
  const { nouns } = await ask("analyze", { language: language(), text });
  return views.markedText(text, nouns, language());
}

async function pairsOf(words) {
  const pairs = [];
  for (const word of words) {
    const [noun, ...rest] = word.split(/[\s,;+]+/).filter(Boolean);
    const complements = rest.length
      ? [rest.join(" ")]
      : (await profileOf(noun)).prepositions.filter((p) => p.relational).map((p) => p.preposition);
    pairs.push({ noun, complements });
  }
  return pairs;
}

async function download({ words, types, format }) {
  const mapping = lines(types).map((line) => line.match(/^(.*?)[\s:=]*([^\s:=]*)$/).slice(1));
  const options = { format, types: mapping.length ? Object.fromEntries(mapping) : undefined };
  let response;
  let bare = [];
  if (language() === "en") {
    const nouns = lines(words).map((line) => line.split("\t")[0]);
    response = await call("countability/batch", { nouns, ...options });
  } else {
    const found = await pairsOf(lines(words));
    bare = found.filter((word) => !word.complements.length).map((word) => `${word.noun}: no complement`);
    const pairs = found.flatMap(({ noun, complements }) => complements.map((preposition) => ({ noun, preposition })));
    if (!pairs.length) return views.exported("", "", bare, bare.length);
    response = await call("relational/batch", { pairs, ...options });
  }
  const text = await response.text();
  const link = document.createElement("a");
  link.download = `nounwise.${SUFFIXES[format]}`;
  link.href = URL.createObjectURL(new Blob([text]));
  if (text) link.click();
  URL.revokeObjectURL(link.href);
  const listed = (response.headers.get("Nounwise-Left-Out-Words") ?? "").split(",").filter(Boolean);
  const count = Number(response.headers.get("Nounwise-Left-Out")) + bare.length;
  return views.exported(text, link.download, [...bare, ...listed.map(decodeURIComponent)], count);
}

function connect(id, answer) {
  const result = document.querySelector(`#${id} .result`);
  let latest;
  document.querySelector(`#${id} form`).addEventListener("submit", async (event) => {
    event.preventDefault();
    latest = event;
    result.ariaBusy = "true";
    const fields = Object.fromEntries(new FormData(event.target));
    const view = await answer(fields).catch((error) => views.element("p", "error", error.message));
    // A slow answer must not replace that to a later question.
    if (latest !== event) return;
    result.replaceChildren(views.element("div", "", view));
    result.ariaBusy = "false";
  });
}

function showLanguage() {
  for (const part of document.querySelectorAll("[data-only]")) {
    part.hidden = part.disabled = part.dataset.only !== language();
  }
  for (const field of document.querySelectorAll("[data-de]")) {
    field.placeholder = field.dataset[language()] ?? "";
  }
  for (const result of document.querySelectorAll(".result")) result.replaceChildren();
  // No German grammar's types are built in, so TDL is no default there.
  document.querySelector("select").value = language() === "en" ? "tdl" : "tsv";
}

connect("lookup", lookUp);
connect("analyze", analyze);
connect("export", download);
document.querySelector("#language").addEventListener("change", showLanguage);
showLanguage();
