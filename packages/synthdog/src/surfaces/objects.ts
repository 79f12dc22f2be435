// Sizes are in about half-millimetres.
import type { Random } from "@donut/core";
import { type Colour, DYES, GREENS, mix, NEUTRALS, TURN, worn } from "./pixels.ts";
import { type Place, solid } from "./solids.ts";

export type Thing = (random: Random, at: Place) => void;

const CHINA = 0xf8f5ee;
const CASINGS = [0x1c1d20, 0x2c2e33, 0xc4c7cc, 0xe8e8e6];

function dish(at: Place, radius: number, colour: Colour, height: number, bevel: number): void {
  solid(at, [0, 0, radius, radius], colour, { height, bevel: 5, gloss: 0.8 });
  solid(at, [0, 0, radius - 5, radius - 5], colour, { bevel: -bevel, gloss: 0.7 });
}

function cup(random: Random, at: Place): void {
  const colour = random.pick([CHINA, worn(random)]);
  const drink = random.pick([0x24120a, 0x6a2c0c, 0xa87444]);
  if (random.chance(0.5)) dish(at, 104, colour, 14, 70);
  solid(at, [72, 0, 28, 9], colour, { height: 16, bevel: 9, gloss: 0.8 });
  dish(at, 66, colour, 44, 30);
  solid(at, [0, 0, 51, 51], mix(drink, 0xc89858, 0.45), { bevel: -5 });
  solid(at, [1, 0, 47, 47], drink, { bevel: -7, gloss: 0.8 });
}

function fruit(random: Random, at: Place): void {
  const colour = random.pick([0xf08a18, 0xc02820, 0x9cbc3c, 0xf0cc34]);
  for (let n = random.integer([1, 3]); n > 0; n--) {
    const spot = { ...at, angle: at.angle + (n * TURN) / 3 + random.normal() * 0.1 };
    solid(spot, [55, 0, 47, 44], mix(colour, 0xa08020, random.next() * 0.3), { height: 30, bevel: 44, gloss: 0.5 });
    solid(spot, [55 + random.normal() * 9, random.normal() * 9, 4, 3], mix(colour, 0x202008, 0.7), { height: 4 });
  }
}

function plate(random: Random, at: Place): void {
  dish(at, random.uniform([110, 150]), random.pick([CHINA, worn(random)]), 18, 50);
  fruit(random, { ...at, scale: at.scale * 0.85 });
}

function pen(random: Random, at: Place): void {
  const round = { bevel: 7, height: 8, gloss: 0.8 };
  solid(at, [-102, 0, 30, 6], 0xb8b8b4, { ...round, taper: 0.9 });
  solid(at, [0, 0, 110, 7], worn(random, DYES), { ...round, corner: 6 });
  solid(at, [78, 3, 28, 2.5], 0xd8dadc, { height: 3, gloss: 1 });
}

function notebook(random: Random, at: Place): void {
  solid(at, [3, 3, 150, 108], 0xe8e2d0, { corner: 6, height: 20 });
  solid(at, [0, 0, 150, 108], worn(random), { corner: 8, bevel: 5, height: 3 });
  if (random.chance(0.5)) solid(at, [0, 80, 151, 5], 0x202024, { corner: 2, height: 2 });
  else for (let u = -136; u < 140; u += 13) solid(at, [u, -104, 2, 11], 0x9a9ca0, { height: 3, gloss: 1 });
  if (random.chance(0.4)) pen(random, { ...at, angle: at.angle + random.normal() * 0.4 });
}

function phone(random: Random, at: Place): void {
  solid(at, [0, 0, 112, 55], random.pick(CASINGS), { corner: 17, bevel: 6, height: 10, gloss: 0.9 });
  solid(at, [0, 0, 107, 50], 0x07090e, { corner: 13, gloss: 1.3 });
}

function keyboard(random: Random, at: Place): void {
  const key = random.pick(CASINGS);
  solid(at, [0, 0, 222, 90], random.pick(CASINGS), { corner: 10, bevel: 4, height: 12 });
  for (let row = 0; row < 5; row++) {
    for (let u = -212; u < 200;) {
      const natural = u === -212 ? 33 + ((row * 13) % 40) : row === 4 && u > -120 && u < -80 ? 165 : 33;
      const span = u + natural > 185 ? 212 - u : natural;
      solid(at, [u + span / 2, row * 33 - 66, span / 2 - 2.5, 14], key, { corner: 4, bevel: 4, height: 3 });
      u += span;
    }
  }
}

function coins(random: Random, at: Place): void {
  scatter(random, at, random.integer([3, 8]), 70, (_, spot) => {
    const metal = random.pick([0xb8babc, 0xc8a850, 0xb06c44]);
    solid(spot, [0, 0, 18, 18], metal, { height: 3, gloss: 1 });
    solid(spot, [0, 0, 15, 15], metal, { bevel: -2, gloss: 1 });
  });
}

function leaf(random: Random, at: Place, colour: Colour, length: number, width: number): void {
  const blade = mix(0x081408, colour, random.uniform([0.6, 1.1]));
  solid(at, [length, 0, length, width], blade, { taper: 1, bevel: width * 1.6, height: 12, gloss: 0.2 });
  solid(at, [length, 0, length * 0.85, 1], mix(blade, 0xd0dc90, 0.25), { taper: 1, gloss: 0 });
}

function plant(random: Random, at: Place): void {
  const [green, width] = [random.pick(GREENS), random.uniform([0.18, 0.42])];
  dish(at, 68, random.pick([CHINA, 0xb8643c]), 40, 12);
  solid(at, [0, 0, 57, 57], 0x281c14, { gloss: 0 });
  for (let length = random.uniform([60, 85]), n = 0; length > 16; length *= 0.93, n++) {
    const angle = at.angle + n * 2.4 + random.normal() * 0.2;
    leaf(random, { ...at, angle }, mix(green, 0xa8c860, n / 45), length, length * width);
  }
}

export function scatter(random: Random, at: Place, count: number, reach: number, thing: Thing): void {
  const near = (x: number): number => x + random.uniform([-reach, reach]) * at.scale;
  for (let n = 0; n < count; n++) {
    const scale = at.scale * random.uniform([0.8, 1.15]);
    thing(random, { x: near(at.x), y: near(at.y), angle: random.next() * TURN, scale, sun: at.sun });
  }
}

export const CLUTTER = [cup, cup, plate, fruit, pen, pen, notebook, notebook, phone, keyboard, coins, plant];

export const ivy: Thing = (random, at) => leaf(random, at, random.pick(GREENS), 36, 17);
export const deadLeaf: Thing = (random, at) => leaf(random, at, worn(random, [0xc08028, 0xa0481c, 0xc8a43c]), 40, 17);

export function pebble(random: Random, at: Place): void {
  const colour = mix(random.pick(NEUTRALS), 0xa08c70, 0.5);
  solid(at, [0, 0, random.uniform([26, 42]), 25], colour, { bevel: 25, height: 10, taper: 0.2, gloss: 0.1 });
}

export function coffeeBean(random: Random, at: Place): void {
  solid(at, [0, 0, 27, 19], mix(0x3c1e10, 0x8c5028, random.next()), { bevel: 19, height: 9, taper: 0.2 });
  solid(at, [0, random.normal() * 3, 23, 2.5], 0x1c0c06, { taper: 1, gloss: 0 });
}
