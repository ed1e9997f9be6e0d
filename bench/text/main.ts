import { parseArgs } from 'node:util';

import { awkwardShapes, textOf, type Shape } from './awkward.ts';
import { findSubjects, type Subject } from './subjects.ts';

const SCALE = 10;
const MAX_RATIO = 15;
/** Below this, a ratio says more about caches and the clock than about the function. */
const FLOOR_MS = 1;
/** Noise only ever adds time, so the best of several tries counts. */
const TRIES = 12;
const HOPELESS_MS = 1000;

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    size: { type: 'string', default: '3000' },
    only: { type: 'string', default: '' },
  },
});

/** Processor time, which other programs on the machine disturb far less than the clock's. */
function usedMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timeOf(run: Subject[1], text: string, repeats: number): number {
  const start = usedMs();
  for (let count = 0; count < repeats; count++) {
    try {
      run(text);
    } catch {
      // A refusal must be quick too.
    }
  }
  return (usedMs() - start) / repeats;
}

interface Finding {
  name: string;
  shape: Shape;
  ms: number;
  ratio: number;
}

function measure([name, run]: Subject, shape: Shape, small: string, large: string): Finding {
  let [one, ten] = [timeOf(run, small, 1), Infinity];
  if (one > HOPELESS_MS) return { name, shape, ms: one, ratio: Infinity };
  for (let attempt = 0; attempt < TRIES; attempt++) {
    ten = Math.min(ten, timeOf(run, large, 1));
    if (ten < FLOOR_MS) return { name, shape, ms: ten, ratio: 0 };
    // On a retry, as much text in all, so that both pay for collecting their garbage.
    one = Math.min(attempt === 1 ? Infinity : one, timeOf(run, small, attempt === 0 ? 1 : SCALE));
    if (ten <= one * MAX_RATIO || ten > HOPELESS_MS) break;
  }
  return { name, shape, ms: ten, ratio: ten / one };
}

const subjects = (await findSubjects()).filter(([name]) => name.includes(options.only));
const size = Number(options.size);
const shapes = awkwardShapes(Number(options.seed));
console.log(
  `${subjects.length} functions, each with ${shapes.length} texts of ${size} and ${size * SCALE} units`,
);
const findings = shapes.flatMap((shape) => {
  const [small, large] = [textOf(shape, size), textOf(shape, size * SCALE)];
  return subjects.map((subject) => measure(subject, shape, small, large));
});

function show(title: string, some: Finding[]): void {
  console.log(`\n${title}`);
  for (const { name, shape, ms, ratio } of some) {
    const text = JSON.stringify(shape.map((part) => part.slice(0, 40))).replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    console.log(
      `${ratio.toFixed(1).padStart(6)} times ${ms.toFixed(1).padStart(7)} ms  ${name}  ${text.slice(0, 90)}`,
    );
  }
}

const steepest = findings.toSorted((a, b) => b.ratio - a.ratio);
const failed = steepest.filter(({ ratio }) => ratio > MAX_RATIO);
show('Slowest', findings.toSorted((a, b) => b.ms - a.ms).slice(0, 5));
if (failed.length > 0) show(`FAILED: over ${MAX_RATIO} times as long for ${SCALE} times the text`, failed);
else show('Passed. Steepest', steepest.slice(0, 5));
console.log(`\n${Math.round(performance.now() / 1000)} s`);
process.exit(failed.length > 0 ? 1 : 0);
