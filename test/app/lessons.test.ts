import { existsSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { inspectSchema } from '../../src/app/inspect/params';
import { LINES, linesOf } from '../../src/app/inspect/shader-lines';
import { STEP_NAMES } from '../../src/app/inspect/shader-steps';
import { FAULT_SWITCHES } from '../../src/app/inspect/switches';
import { COURSE } from '../../src/app/lessons/course';
import { workOf } from '../../src/app/share/view';
import { STAGES } from '../../src/app/stages/stages';
import { FAULTS } from '../../src/render/inspect';

// The list of stages brings in the worker pool, which counts the cores.
vi.hoisted(() => vi.stubGlobal('navigator', { hardwareConcurrency: 2, userAgent: '' }));

it('has at least 8 lessons and 30 steps, and no id twice', () => {
  expect(new Set(COURSE.map(({ id }) => id)).size).toBe(COURSE.length);
  expect(COURSE.length).toBeGreaterThanOrEqual(8);
  expect(COURSE.flatMap(({ steps }) => steps).length).toBeGreaterThanOrEqual(30);
});

it.each(COURSE)('gives each step of $id a few sentences, a thing to try and a valid picture', (lesson) => {
  for (const { title, text, tryThis, view } of lesson.steps) {
    expect(text.split(/[.?!]”? (?=\S)/).length, title).toBeOneOf([2, 3]);
    expect(tryThis, title).toMatch(/\w/);
    const { doc } = workOf([lesson.view, view], title);
    expect(STAGES.map(({ id }) => id)).toContain(doc.stage);
    // A stage drops a parameter that it does not know, without a word.
    inspectSchema.strict().parse(doc.stages.material ?? {});
    const paths = JSON.stringify(doc).match(/(materials|models)\/[^"]+/g) ?? [];
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  }
});

it.each(STEP_NAMES)('finds the lines of the step "%s" in both shipped shaders', (step) => {
  expect([...linesOf(step, 'glsl'), ...linesOf(step, 'hlsl')]).not.toContain(-1);
});

it.each(FAULTS)('highlights the line that %s changes', (fault) => {
  const macro = `FAULT(${fault.replace(/[A-Z]/g, '_$&').toUpperCase()})`;
  expect(
    linesOf(FAULT_SWITCHES[fault].step, 'glsl')
      .map((index) => LINES.glsl[index])
      .join(),
  ).toContain(macro);
});
