/** Arrows across the table: the attack that is being made, and the one that the pointer is aiming. */
import { type ReactNode, type RefObject, useContext, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import type { CardRef, View } from '../../../unlimited/view/shapes.ts';
import { CardFace } from '../card/card-face.tsx';
import { openBase } from './answering/use-choosing.ts';
import type { Drag } from './answering/use-drag.ts';
import { ChoosingContext, drawingOf, isAimed, refAt } from './choosing.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

type Table = RefObject<HTMLElement | null>;

const HEAD = 20;
/** How far an arrow bows, as a share of its length. */
const BOW = 0.12;

const centreOf = ({ x, y, width, height }: DOMRect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Where the line from a box's centre to a point leaves the box. */
function edgeOf(box: DOMRect, towards: Point): Point {
  const { x, y } = centreOf(box);
  const [dx, dy] = [towards.x - x, towards.y - y];
  const share = Math.min(1, box.width / 2 / Math.abs(dx || 1), box.height / 2 / Math.abs(dy || 1));
  return { x: x + dx * share, y: y + dy * share };
}

/** The outline of an arrow from the edge of one box to that of another, so that it covers neither. */
function outline(source: DOMRect, target: DOMRect, origin: Point): string {
  const [from, to] = [edgeOf(source, centreOf(target)), edgeOf(target, centreOf(source))];
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [ux, uy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const point = (along: number, aside: number): string =>
    `${(from.x - origin.x + ux * along - uy * aside).toFixed(1)} ${(from.y - origin.y + uy * along + ux * aside).toFixed(1)}`;
  const neck = Math.max(0, length - HEAD);
  const bow = -Math.sign(ux) * length * BOW;
  const lean = (2 * bow * HEAD) / length;
  const head = [
    point(neck, lean + 5),
    point(neck, lean + 13),
    point(length, 0),
    point(neck, lean - 13),
    point(neck, lean - 5),
  ];
  return `M${point(0, 0)}Q${point(length / 2, bow + 4)} ${head.join('L')}Q${point(length / 2, bow - 4)} ${point(0, 0)}`;
}

function Arrow({ table, from, to }: { table: Table; from: CardRef; to: CardRef | Point }): ReactNode {
  const path = useRef<SVGPathElement>(null);
  useEffect(() => {
    // Every frame, since cards slide to make room.
    let frame = requestAnimationFrame(function follow() {
      frame = requestAnimationFrame(follow);
      const { current } = table;
      const boxOf = (ref: CardRef): DOMRect | undefined =>
        (current && drawingOf(current, ref))?.getBoundingClientRect();
      const [source, target] = [boxOf(from), typeof to === 'number' ? boxOf(to) : new DOMRect(to.x, to.y)];
      const shape = current && source && target ? outline(source, target, current.getBoundingClientRect()) : '';
      if (path.current?.getAttribute('d') !== shape) path.current?.setAttribute('d', shape);
    });
    return () => cancelAnimationFrame(frame);
  }, [table, from, to]);
  return <path ref={path} />;
}

/** Where the pointer is while `dragging`, and the card that it or the keyboard's focus is on. */
function usePointing(dragging: boolean): { ref?: CardRef | undefined; point?: Point } {
  const [pointing, setPointing] = useState({});
  useEffect(() => {
    const listening = new AbortController();
    const rest = ({ target }: Event): void => setPointing({ ref: refAt(target) });
    const follow = ({ clientX: x, clientY: y }: PointerEvent): void =>
      setPointing({ ref: refAt(document.elementFromPoint(x, y)), point: { x, y } });
    if (dragging) addEventListener('pointermove', follow, listening);
    else {
      addEventListener('pointerover', (event) => event.pointerType === 'mouse' && rest(event), listening);
      addEventListener(
        'focusin',
        (event) => (event.target as Element).matches(':focus-visible') && rest(event),
        listening,
      );
    }
    return () => {
      listening.abort();
      setPointing({});
    };
  }, [dragging]);
  return pointing;
}

interface ArrowsProps {
  table: Table;
  view: View;
  /** An attack to trace. */
  attack: View['attack'];
  drag: Drag | undefined;
}

export function Arrows({ table, view, attack, drag }: ArrowsProps): ReactNode {
  const { prompt, optionsOn } = useContext(ChoosingContext);
  const { ref, point } = usePointing(drag !== undefined);
  const [option] = ref === undefined ? [] : optionsOn(ref);
  const aimedAt = isAimed(prompt) && option ? ref : undefined;
  const [from, to] =
    drag?.kind === 'aim'
      ? [drag.ref, aimedAt ?? point]
      : aimedAt === undefined
        ? [ref, drag ? undefined : openBase(view, option)]
        : [prompt?.source?.ref, aimedAt];
  const carried = drag?.kind === 'carry' ? optionsOn(drag.ref)[0]?.card : undefined;
  return (
    <>
      <svg className="table-arrows traced" aria-hidden="true">
        {attack?.defenders.map((defender) => (
          <Arrow key={defender} table={table} from={attack.attacker} to={defender} />
        ))}
      </svg>
      <svg className="table-arrows" aria-hidden="true">
        {from !== undefined && to !== undefined && from !== to && <Arrow table={table} from={from} to={to} />}
      </svg>
      {carried &&
        point &&
        createPortal(
          <div className="carried-card" style={{ left: point.x, top: point.y }} aria-hidden>
            <CardFace id={carried.id} price={view.prices[carried.ref]?.total} />
          </div>,
          document.body,
        )}
    </>
  );
}
