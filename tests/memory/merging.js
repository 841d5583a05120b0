// Random copies of what a browser knows, today's and earlier releases', merged in random ways.

import assert from "node:assert/strict";
import test from "node:test";
import { aboutSeat, dailyFact, daysBefore, latestThatFit, union, unionOfPeople } from "../../src/fourleaf/web/memory/facts.js";
import { upgraded } from "../../src/fourleaf/web/memory/upgrade.js";

const ROOMS = ["a", "b", "c"];
const TOKENS = ["p", "q", "r"].map((letter) => letter.repeat(22));
const DAYS = ["2024-02-27", "2024-02-28", "2024-02-29", "2024-03-01", "2024-03-02", "2024-03-03"];
const TIMES = [2, 3, 4]; // few, so that ranks often tie
const LATER = 100;

let state = 0;
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}
const pick = (choices) => choices[below(choices.length)];
const some = (choices) => choices.filter(() => below(2));

function property(name, check) {
  test(name, () => {
    for (let seed = 0; seed < 300; seed++) {
      state = Math.imul(seed, 2654435761);
      check();
    }
  });
}

/** What an earlier release stored. */
function oldCopy() {
  const run = (last) => ({ day: DAYS[last], length: 1 + below(last + 1) });
  const room = (code) => ({ code, tokens: some(TOKENS), at: pick(TIMES), names: ["Ann"] });
  const all = {
    name: pick(["Ann", "Annie"]),
    solver: pick(TOKENS),
    rooms: some(ROOMS).map(room),
    puzzles: some(ROOMS).map((code) => ({ code, token: pick(TOKENS) })),
    dailies: Object.fromEntries(some(DAYS).map((day) => [day, pick([0, 3, 6])])),
    streak: { ...run(below(6)), best: 6 + below(3), earlier: pick([undefined, run(1)]) },
  };
  return Object.fromEntries(Object.entries(all).filter(() => below(4)));
}

function newCopy() {
  const timed = (value) => [pick(TIMES), below(4) ? value : null];
  const facts = [
    ["name", timed(pick(["Ann", "Annie"]))],
    ...ROOMS.map((code) => [`room ${code}`, timed({ title: pick(["", "Sunday lot"]) })]),
    ...TOKENS.map((token) => [aboutSeat(pick(ROOMS), token), timed({ token })]),
    ...TOKENS.map((token) => [`solver ${token}`, [pick(TIMES), true]]),
    ...DAYS.map((day) => [`daily en ${day}`, dailyFact(pick([null, 0, 3, 6]), !below(2))]),
  ];
  return Object.fromEntries(some(facts));
}

const copy = () => (below(3) ? newCopy() : upgraded(oldCopy(), "en"));
const several = (make) => Array.from({ length: 2 + below(4) }, make);
const forgotten = () => ({ forgotten: [pick(TIMES), true] });
const household = () =>
  Object.fromEntries(some(["1", "x", "y"]).map((id) => [id, below(6) ? copy() : forgotten()]));

/** Merges them all, some more than once, in a random order and grouping, by way of JSON. */
function anyhow(merge, copies) {
  const heap = [{}, ...copies, ...some(copies), ...some(copies)];
  const take = () => heap.splice(below(heap.length), 1)[0];
  while (heap.length > 1) heap.push(JSON.parse(JSON.stringify(merge(take(), take()))));
  return heap[0];
}

property("any order, grouping and repetition give one result, and change no copy", () => {
  for (const [merge, make] of [
    [union, copy],
    [unionOfPeople, household],
  ]) {
    const copies = several(make);
    const before = JSON.stringify(copies);
    assert.deepEqual(anyhow(merge, copies), anyhow(merge, copies));
    assert.equal(JSON.stringify(copies), before);
  }
});

property("every room, seat, day and try is kept, in its latest form", () => {
  const copies = several(copy);
  const merged = anyhow(union, copies);
  assert.deepEqual(new Set(Object.keys(merged)), new Set(copies.flatMap(Object.keys)));
  for (const [about, fact] of Object.entries(merged)) {
    const known = copies.map((one) => one[about]).filter(Boolean);
    assert.equal(fact[0], Math.max(...known.map(([rank]) => rank)));
    assert.ok(known.some((one) => JSON.stringify(one) === JSON.stringify(fact)));
  }
});

property("an earlier release's rooms, puzzles, tries and streak are all there", () => {
  const olds = several(oldCopy);
  const copies = olds.map((old) => upgraded(old, "en"));
  const merged = anyhow(union, copies);
  for (const { rooms = [], puzzles = [], dailies = {}, solver, streak } of olds) {
    for (const { code, tokens } of rooms) {
      assert.deepEqual(merged[`room ${code}`][1].names, ["Ann"]);
      for (const token of tokens) assert.equal(merged[aboutSeat(code, token)][1].token, token);
    }
    for (const { code } of puzzles) assert.ok(merged[`puzzle ${code}`][1].token);
    for (const day of Object.keys(dailies)) assert.ok(merged[`daily en ${day}`]);
    if (solver) assert.ok(merged[`solver ${solver}`][1]);
    if (streak) assert.ok(merged[`best ${streak.best}`][1]);
    for (const { day, length } of [streak, streak?.earlier].filter(Boolean)) {
      const end = DAYS.indexOf(day) + 1;
      for (const onTime of DAYS.slice(end - length, end))
        assert.ok(merged[`daily en ${onTime}`][0] >= dailyFact(null, true)[0]);
    }
  }
});

property("a day that was finished on time stays so, with its score", () => {
  const [about, onTime] = [`daily en ${pick(DAYS)}`, dailyFact(pick([0, 3]), true)];
  const others = [dailyFact(6, false), dailyFact(null, true)];
  const copies = [onTime, ...others].map((fact) => ({ ...copy(), [about]: fact }));
  assert.deepEqual(anyhow(union, copies)[about], onTime);
});

property("no earlier copy brings back a room or a seat that was forgotten", () => {
  const [copies, code] = [several(copy), pick(ROOMS)];
  const gone = [`room ${code}`, ...TOKENS.map((token) => aboutSeat(code, token))];
  const forgetting = Object.fromEntries(gone.map((about) => [about, [LATER, null]]));
  const merged = anyhow(union, [...copies, forgetting]);
  for (const about of gone) assert.equal(merged[about][1], null);
});

property("a person who was forgotten stays so, and takes nothing of anybody else's", () => {
  const copies = several(household);
  const merged = anyhow(unionOfPeople, [...copies, { x: forgotten() }]);
  assert.deepEqual(Object.keys(merged.x), ["forgotten"]);
  assert.deepEqual(merged, { ...anyhow(unionOfPeople, copies), x: merged.x });
});

test("a copy that would be too large keeps the name, and the latest days", () => {
  const days = Array.from({ length: 400 }, (_, ago) => `daily en ${daysBefore("2027-01-02", ago)}`);
  const facts = Object.fromEntries(days.map((about) => [about, dailyFact(6, true)]));
  const people = { 1: { ...facts, name: [1, "Zoë"] } };
  const copy = latestThatFit(people, 2000);
  const size = new Blob([JSON.stringify(copy)]).size;
  assert.ok(size > 1900 && size <= 2000);
  assert.deepEqual(Object.keys(copy[1]), [...days.slice(0, Object.keys(copy[1]).length - 1), "name"]);
  assert.deepEqual(unionOfPeople(people, copy), people);
});
