// Answers as elements. Strings only ever become text nodes, so users' text cannot be markup.

export function element(name, className, ...children) {
  const made = document.createElement(name);
  if (className) made.className = className;
  for (const child of children.flat(Infinity)) if (child) made.append(child);
  return made;
}

const spaced = (name) => name.replaceAll("_", " ");
const percent = (share) => `${Math.round(share * 100)}%`;
const number = (count) => count.toLocaleString("en");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const list = (items) => element("ul", "", items.map((item) => element("li", "", item)));

function bars(title, rows, label = percent, length = (share) => share) {
  const bar = ([name, value]) => {
    const fill = element("div", "fill");
    fill.style.width = percent(length(value));
    const parts = [element("span", "", name), element("div", "track", fill)];
    return element("div", "bar", parts, element("span", "", label(value)));
  };
  return rows.length ? [element("h4", "", title), rows.map(bar)] : [];
}

const shares = (table) => Object.entries(table).map(([name, value]) => [spaced(name), value]);

function facts(table) {
  const fact = ([name, value]) =>
    value && element("div", "", element("dt", "", name), element("dd", "", value));
  return element("dl", "", Object.entries(table).map(fact));
}

function heading(title, verdict, { evidence, confident, override }) {
  const notes = [
    override ? "Set by an override" : verdict && (confident ? "Confident" : "Not confident"),
    counted(evidence.stored, "stored occurrence"),
    evidence.source !== "stored" && `${number(evidence.snippet)} in your sentences`,
    evidence.backoff && `falls back on its ${spaced(evidence.backoff)}`,
  ];
  return [
    element("h3", "", title),
    verdict && element("p", "verdict", verdict),
    element("p", "quiet", notes.filter(Boolean).join(" · ")),
  ];
}

const examples = ({ examples }) => examples?.length && [element("h4", "", "Examples"), list(examples)];

export function countability(answer) {
  const verdict = (found) => found?.classes.map(spaced).join(" and ");
  const cues = answer.evidence.cues.map(({ cue, count }) => [cue, count]);
  const most = Math.max(1, ...cues.map(([, count]) => count));
  return [
    heading(answer.lemma, verdict(answer), answer),
    facts({
      Preference: spaced(answer.preference),
      "Default number": answer.default_number,
      Plural: answer.plural,
      Classifier: answer.classifier && `${answer.classifier} of ${answer.lemma}`,
      "Your sentences alone": verdict(answer.from_snippet),
    }),
    bars("Probabilities", shares(answer.probabilities)),
    bars("Cues", cues, number, (count) => count / most),
    examples(answer.evidence),
  ];
}

const role = (pair) => pair && (pair.relational ? "complement" : "modifier");
const phrase = (pair) => `${pair.preposition} + ${pair.case}`;

export function pair(answer) {
  const measures = shares(answer.evidence.measures);
  const longest = Math.log1p(Math.max(1, ...measures.map(([, value]) => value)));
  const length = (value) => Math.log1p(Math.max(value, 0)) / longest;
  return [
    heading(`${answer.lemma} ${answer.preposition}`, role(answer), answer),
    facts({ Case: answer.case, "Your sentences alone": role(answer.from_snippet) }),
    bars("Probability", [["complement", answer.probability]]),
    bars("Association, on a log scale", measures, number, length),
    examples(answer.evidence),
  ];
}

export function profile(answer) {
  const best = answer.prepositions.slice(0, 10);
  return [
    heading(answer.lemma, "", answer),
    bars("Prepositional complements", best.map((found) => [phrase(found), found.probability])),
    bars("Other complements", shares(answer.frames)),
    examples(answer.evidence),
  ];
}

export function markedText(text, nouns, language) {
  // Offsets count code points, and a string's own indexes do not.
  const points = Array.from(text);
  const parts = [];
  const notes = [];
  let end = 0;
  for (const noun of nouns) {
    const found = noun.complements?.[0];
    const kind = noun.warning ? "clash" : (noun.reading ?? role(found) ?? "neither");
    const mark = element("mark", kind, points.slice(noun.start, noun.end).join(""));
    mark.title = noun.warning ?? kind;
    parts.push(points.slice(end, noun.start).join(""), mark);
    end = noun.end;
    if (noun.warning) notes.push([element("strong", "", noun.repair), `: ${noun.warning}`]);
    if (found) notes.push([element("strong", "", `${noun.text} ${phrase(found)}`), `: ${kind}`]);
  }
  const kinds = { en: ["count", "mass", "ambiguous", "clash"], de: ["complement", "modifier", "neither"] };
  return [
    element("p", "marked", parts, points.slice(end).join("")),
    element("p", "quiet legend", kinds[language].map((kind) => element("mark", kind, kind))),
    notes.length && list(notes),
  ];
}

export function exported(text, name, leftOut, leftOutCount) {
  const preview = element("pre", "", text.slice(0, 4000));
  preview.tabIndex = 0;
  const unlisted = leftOutCount - leftOut.length;
  return [
    element("p", "", text ? `Saved as ${name}.` : "No word got an entry."),
    text && preview,
    leftOutCount && [
      element("h4", "", `${counted(leftOutCount, "word")} left out`),
      list(unlisted ? [...leftOut, `and ${number(unlisted)} more`] : leftOut),
    ],
  ];
}
