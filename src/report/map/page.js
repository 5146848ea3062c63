"use strict";
// Draws the data from report/Html.cpp. Names from the source are only inserted
// as text nodes.
const data = JSON.parse(document.getElementById("data").textContent);
const byId = id => document.getElementById(id);

const MARKS = {
  "is handled": ["H", "SIGTERM is handled"],
  "stops": ["S", "asked to stop"],
  "is woken": ["W", "woken"],
  "is joined": ["J", "joined"],
  "closes": ["C", "closed"],
  "is detached": ["D", "detached"],
};
const STANDINGS = ["clean", "undecided", "faulty"];
const NARROWEST_COLUMN = 11;
// Above this many, a part's timers and clients share one lane.
const MOST_SMALL_LANES = 12;

const worstOf = holdings => STANDINGS[Math.max(0, ...holdings.map(h => STANDINGS.indexOf(h.standing)))];
const placeOf = at => at ? `${at.file}:${at.line}` : "";

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

const badge = standing => element("span", `badge ${standing}`, standing);

function opener(className, label, describe) {
  const button = element("button", className, label);
  button.title = label;
  button.addEventListener("click", () => {
    byId("details").replaceChildren(...describe());
    byId("panel").hidden = false;
    byId("panel").scrollTop = 0;
  });
  return button;
}

// The side panel.

function excerpt(text, at) {
  const parts = [element("h3", "", text)];
  if (!at) return parts;
  const lines = element("pre", "");
  for (const [number, line] of Object.entries(data.sources[at.file]))
    if (Math.abs(number - at.line) <= 4)
      lines.append(element("div", Number(number) === at.line ? "here" : "", `${number.padStart(5)}  ${line}`));
  return [...parts, element("p", "faint", placeOf(at)), lines];
}

const describeFinding = finding => [
  ...excerpt(`${finding.text} [${finding.check}]`, finding.at),
  ...finding.notes.flatMap(note => excerpt(note.text, note.at)),
];

const describeQuestion = question => [
  ...excerpt(question.text, question.at),
  element("p", "", `To settle it, ${question.remedy}.`),
  ...(question.catalog ? [element("pre", "", element("div", "", question.catalog))] : []),
];

const describeMoment = (holding, moment) => excerpt(`${holding.name} ${moment.verb} in ${moment.in}`, moment.at);

function describeHolding(holding) {
  const sameStart = data.findings.filter(finding => finding.start === holding.start);
  const own = sameStart.filter(finding => finding.owner === holding.owner);
  return [
    element("h2", "", `${holding.name} `, ...(holding.owed ? [badge(holding.standing)] : [])),
    ...holding.remarks.map(remark => element("p", "", remark)),
    ...(own.length || holding.standing !== "faulty" ? own : sameStart).flatMap(describeFinding),
    ...holding.questions.flatMap(describeQuestion),
    ...holding.moments.flatMap(moment => describeMoment(holding, moment)),
  ];
}

// The diagram of one owner.

const turnsOf = holdings => holdings.flatMap(h => h.moments.map(moment => moment.turn)).filter(turn => turn > 0);
const firstTurn = holdings => turnsOf(holdings).length ? Math.min(...turnsOf(holdings)) : 0;
const middleTurn = holdings => turnsOf(holdings).sort((a, b) => a - b).at(turnsOf(holdings).length / 2);
const isMajor = holding => ["signal", "thread", "loop"].includes(holding.kind);

// Sorts parts by when they end. Only clean resources ever share a lane.
function lanesOf(owner) {
  const holdings = owner.holdings.filter(h => h.kind === "signal" || h.kind === "thread" || h.owed || firstTurn([h]) > 0);
  const isCrowded = holdings.filter(h => !isMajor(h)).length > MOST_SMALL_LANES;
  const parts = new Map();
  for (const holding of holdings) {
    const part = holding.kind === "signal" ? null : holding.part;
    parts.set(part, [...(parts.get(part) ?? []), holding]);
  }
  const rankOf = ([part, held]) => part === null ? -1 : (part && middleTurn(held)) || Number.MAX_SAFE_INTEGER;
  return [...parts].sort((a, b) => rankOf(a) - rankOf(b)).flatMap(([part, held]) => {
    const shared = held.filter(h => isCrowded && !isMajor(h) && h.standing === "clean");
    const alone = held.filter(h => shared.length < 2 || !shared.includes(h));
    alone.sort((a, b) => (firstTurn([a]) || Number.MAX_SAFE_INTEGER) - (firstTurn([b]) || Number.MAX_SAFE_INTEGER));
    const lanes = alone.map(h => ({name: h.name.replace(`'${part}.`, "'"), holdings: [h]}));
    if (shared.length > 1)
      lanes.push({name: `${shared.length} timers and clients`, holdings: shared});
    lanes[0].heading = part === null ? null : part || "elsewhere";
    if (lanes.length === 1 && lanes[0].name.endsWith(`'${part}'`)) lanes[0].heading = null;
    return lanes;
  });
}

// Gives each lane its marks, and returns the number of columns. Events share a
// column unless they are in the same lane, or a thread's event lies between.
function layOutMarks(lanes) {
  const moments = lanes.flatMap(lane => lane.holdings.flatMap(holding => holding.moments
    .filter(moment => moment.turn > 0 || moment.verb === "is handled")
    .map(moment => ({lane, holding, moment}))));
  moments.sort((a, b) => a.moment.turn - b.moment.turn);
  lanes.forEach(lane => { lane.marks = []; });
  let column = 0;
  let previous = null;
  for (const next of moments) {
    const last = next.lane.marks.at(-1);
    const isAlike = previous?.moment.verb === next.moment.verb;
    const areBothSmall = previous && !isMajor(previous.holding) && !isMajor(next.holding);
    const isAtOnce = previous?.moment.turn === next.moment.turn;
    if (last?.column === column && next.lane.holdings.length > 1 && areBothSmall) {
      last.members.push(next);
    } else {
      if (last?.column === column || !((isAtOnce && isAlike) || areBothSmall)) ++column;
      next.lane.marks.push({column, members: [next]});
    }
    previous = next;
  }
  return column + 1;
}

// How a lane's resource ends, or why that is not known.
function describeEnd(holding) {
  const doubts = new Set(holding.questions.map(question => question.text));
  if (holding.standing === "undecided") return `Not known: ${[...doubts].join("; ")}`;
  const ends = holding.moments.filter(moment => moment.verb in MARKS).map(moment => `${moment.verb} in ${moment.in}`);
  const words = holding.standing === "faulty" || !ends.length ? holding.remarks.join("; ") : `It ${ends.join(", and ")}`;
  return words ? words.charAt(0).toUpperCase() + words.slice(1) : "It is ended elsewhere, or needs no end";
}

function drawLane(lane, columns) {
  const percent = column => `${100 * column / columns}%`;
  const first = lane.holdings[0];
  const life = element("div", lane.marks.length ? "life" : "life unended");
  life.style.width = life.classList.contains("unended") ? "100%" : percent(lane.marks.at(-1).column);
  const track = element("div", "track", life);
  track.style.minWidth = `${NARROWEST_COLUMN * columns}px`;
  for (const {column, members} of lane.marks) {
    const [letter, meaning] = MARKS[members[0].moment.verb];
    const mark = opener(`mark ${letter}`, letter, () => members.flatMap(m => describeMoment(m.holding, m.moment)));
    mark.title = members.length > 1 ? `${members.length} ends` : `${meaning} in ${members[0].moment.in}`;
    mark.style.left = percent(column);
    track.append(mark);
  }
  const name = opener("link", lane.name, () => lane.holdings.flatMap(describeHolding));
  const words = element("div", "words", lane.holdings.length === 1 ? describeEnd(first) : "All of them are clean");
  const classes = ["lane", worstOf(lane.holdings), isMajor(first) ? "major" : ""];
  const row = element("div", classes.join(" "), element("div", "label", name, words), track);
  return lane.heading ? [element("div", "part", lane.heading), row] : [row];
}

function endsOfAxis(owner) {
  if (!owner.isProgram) return ["shutdown begins", "destroyed"];
  const signal = owner.holdings[0];
  if (signal.standing === "faulty") return ["SIGTERM", "killed"];
  return [signal.owed || !signal.remarks.length ? "SIGTERM" : "main", "exit"];
}

function drawOwner(owner, isOpen) {
  const [from, to] = endsOfAxis(owner);
  const lanes = lanesOf(owner).filter(lane => lane.holdings[0].kind !== "signal" || from === "SIGTERM");
  const columns = layOutMarks(lanes);
  const axis = element("div", "lane axis", element("span", "label"),
    element("div", "track", element("span", "", `${from} \u2192`), element("span", "", to)));
  const box = element("details", "",
    element("summary", "", `${owner.name} `, element("span", "faint", `${placeOf(owner.at)} `), badge(worstOf(owner.holdings))),
    element("div", "diagram", axis, ...lanes.flatMap(lane => drawLane(lane, columns))));
  box.open = isOpen;
  return box;
}

// The table.

function drawRow(holding) {
  const why = holding.standing === "undecided" ? holding.questions.map(q => q.text) : holding.remarks;
  const cells = [badge(holding.standing), opener("link", holding.name, () => describeHolding(holding)), holding.owner,
    placeOf(holding.at), why.join("; ")];
  const row = element("tr", "", ...cells.map(cell => element("td", "", cell)));
  row.dataset.standing = holding.standing;
  return row;
}

function filterRows() {
  const rows = [...byId("resources").children];
  const wanted = byId("filter").value.toLowerCase();
  const standing = byId("standing").value;
  for (const row of rows)
    row.hidden = !row.textContent.toLowerCase().includes(wanted) || (standing !== "" && row.dataset.standing !== standing);
  byId("shown").textContent = `${rows.filter(row => !row.hidden).length} of ${rows.length}`;
}

function fill(id, children) {
  byId(id).append(...children);
  byId(id).hidden = children.length === 0;
}

const programs = data.owners.filter(owner => owner.isProgram);
const others = data.owners.filter(owner => !owner.isProgram);
const weightOf = resource => STANDINGS.indexOf(resource.standing);
document.title = byId("title").textContent = `Shutdown map of ${data.project}`;
byId("summary").textContent = data.summary;
fill("legend", Object.values(MARKS).map(([letter, meaning]) =>
  element("span", "key", element("span", `mark ${letter}`, letter), meaning)));
byId("legend").append(element("span", "faint", "A dashed lane is not ended by this shutdown"));
fill("gaps", data.gaps.map(gap => element("p", "", `${gap.at?.file ?? ""}: ${gap.text}`)));
fill("programs", programs.map((owner, index) => drawOwner(owner, index < 3)));
fill("findings", data.findings.map(finding => element("p", "",
  opener("link", finding.text, () => describeFinding(finding)), element("span", "faint", ` ${placeOf(finding.at)}`))));
fill("owners", others.map((owner, index) => drawOwner(owner, programs.length + index < 3)));
byId("resources").append(...[...data.resources].sort((a, b) => weightOf(b) - weightOf(a)).map(drawRow));
byId("filter").addEventListener("input", filterRows);
byId("standing").addEventListener("change", filterRows);
byId("close").addEventListener("click", () => { byId("panel").hidden = true; });
document.addEventListener("keydown", event => { if (event.key === "Escape") byId("panel").hidden = true; });
filterRows();
