/**
 * A drawing is a list of layers, divided by semicolons or line breaks: `INK SHAPE`. It gives only the right half, in
 * shade, and the lit left half is its mirror image.
 *
 * INK: `a` and `b` are the colours that the recipe gave, `k` is near black, and any named colour will do. A `+` or `-`
 * after it lightens or darkens it. Before it, `!` draws it once as it is, `<` puts it behind all else, and `*` lights it.
 * SHAPE: SVG path data, `o X Y RX [RY]` for an ellipse, or `~WIDTH PATH` for a line.
 */
import { hexOf, mix } from './colours.ts';

const NIGHT = '#0b0e1c';
const LAYER = /^([!<*]*)([a-z]+)([+-]?) (.+)$/;

export interface Coloured {
  readonly drawing: string;
  readonly colours: readonly string[];
}

function shapeOf(shape: string, ink: string, swell = 0): string {
  if (shape.startsWith('o ')) {
    const [x, y, rx = 0, ry = rx] = shape.slice(2).split(' ').map(Number);
    return `<ellipse cx="${x}" cy="${y}" rx="${rx + swell / 2}" ry="${ry + swell / 2}" fill="${ink}"/>`;
  }
  const [, width, path = shape] = /^~(\S+) (.+)$/.exec(shape) ?? [];
  // The hairline round a filled shape closes the seam between its halves.
  return `<path d="${path}" fill="${width ? 'none' : ink}" stroke="${ink}" stroke-width="${Number(width ?? 0.4) + swell}"/>`;
}

const mirrored = (svg: string): string => `<g transform="scale(-1 1)">${svg}</g>`;

function glowOf(shape: string, ink: string): string {
  const halo = (swell: number, opacity: number): string => `<g opacity="${opacity}">${shapeOf(shape, ink, swell)}</g>`;
  return halo(5, 0.2) + halo(1.8, 0.8) + shapeOf(shape, mix(ink, '#ffffff', 0.75));
}

/** SVG for the parts of one figure, the later over the earlier. An outline sets it off from a sky of its own colour. */
export function draw(parts: readonly Coloured[], outlined: boolean): string {
  let outline = '';
  let behind = '';
  let inFront = '';
  for (const { drawing, colours } of parts) {
    const [a = 'grey', b = a] = colours;
    for (const layer of drawing.split(/\s*[;\n]\s*/)) {
      const [, marks = '', name = '', tone, shape] = LAYER.exec(layer) ?? [];
      if (!shape) throw new Error(`"${layer}" is not a layer of a drawing`);
      const base = hexOf({ a, b, k: '#12141d' }[name] ?? name);
      const ink = tone ? mix(base, tone === '+' ? '#ffffff' : NIGHT, 0.32) : base;
      const lit = marks.includes('*') ? glowOf(shape, ink) : shapeOf(shape, ink);
      const shaded = marks.includes('*') ? lit : shapeOf(shape, mix(ink, NIGHT, 0.24));
      const svg = marks.includes('!') ? lit : shaded + mirrored(lit);
      if (outlined && !marks.includes('*')) {
        const edge = shapeOf(shape, NIGHT, 1.6);
        outline += marks.includes('!') ? edge : edge + mirrored(edge);
      }
      if (marks.includes('<')) behind += svg;
      else inFront += svg;
    }
  }
  return outline + behind + inFront;
}
