// Callers may have no type checker, so their arguments are checked as a file's fields are.
import * as v from 'valibot';
import { SCENARIO_RANGES } from '../formats/limits';
import { INPUT_FIELDS } from '../formats/scenarioSchema';
import { conform, fields, flag, numberIn, refuse } from '../formats/schema';
import { type Command, IDLE, NO_DROP } from '../sim';
import { BUILD_SLOT, TROOP_SLOTS } from '../sim/read';
import type { FileContents, RunInput } from './types';

const ticksSchema = numberIn(SCENARIO_RANGES.ticks);
const [inputSchema, builderSchema] = [TROOP_SLOTS - 1, BUILD_SLOT].map((max) =>
  fields({ ...INPUT_FIELDS, autoAim: flag, drop: v.optional(numberIn({ min: 0, max, whole: true })) }),
);

export function checkTicks(ticks: number): void {
  conform(ticksSchema, ticks, 'ticks');
}

export function commandFrom(input: RunInput, name = 'input', canBuild = false): Command {
  const { move, aim, fire, dash, grab, rally, autoAim, drop } = conform(
    canBuild ? builderSchema : inputSchema,
    input,
    name,
  );
  const [moveX, moveY] = move ?? [0, 0];
  const [aimX, aimY] = aim ?? [0, 0];
  return {
    moveX,
    moveY,
    aimX,
    aimY,
    fire: fire ?? false,
    dash: dash ?? false,
    grab: grab ?? false,
    rally: rally ?? false,
    autoAim: autoAim ?? false,
    drop: drop ?? IDLE.drop,
  };
}

function isList(input: RunInput | readonly RunInput[]): input is readonly RunInput[] {
  return Array.isArray(input);
}

/** One pilot takes an input, and two a list of them. Left out, every pilot idles. */
export function commandsFrom(
  input: RunInput | readonly RunInput[] | undefined,
  pilots: number,
  canBuild: boolean,
): Command[] {
  if (input === undefined) return [];
  if (pilots === 1 && !isList(input)) return [commandFrom(input, 'input', canBuild)];
  if (!isList(input) || input.length !== pilots)
    refuse(
      'input',
      pilots === 1 ? 'expected one input' : `expected a list of ${pilots} inputs, one for each ship`,
    );
  return Array.from(input, (each, player) => commandFrom(each, `input[${player}]`, canBuild));
}

export function inputFrom({ moveX, moveY, aimX, aimY, drop, ...buttons }: Command): RunInput {
  return { move: [moveX, moveY], aim: [aimX, aimY], ...buttons, ...(drop !== NO_DROP && { drop }) };
}

export function isFile(source: unknown): source is FileContents {
  // By its tag, since a test runner's sandbox has an ArrayBuffer class of its own.
  return (
    typeof source === 'string' ||
    ArrayBuffer.isView(source) ||
    Object.prototype.toString.call(source) === '[object ArrayBuffer]'
  );
}

export function bytesOf(file: FileContents): Uint8Array {
  if (typeof file === 'string') return new TextEncoder().encode(file);
  return ArrayBuffer.isView(file) ? file : new Uint8Array(file);
}
