import { type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { CardRef, View } from '../../../unlimited/view/shapes.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

const LUNGE = 0.12;

/** Traces each new attack across the table for a moment, and has the attacker lunge. */
export function AttackArrow({ attack }: { attack: View['lastAttack'] }): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const name = attack && `${attack.action} ${attack.attacker} ${attack.defenders}`;
  const [traced, setTraced] = useState<{ name: string; from: Point; to: Point[] }>();

  const trace = useEffectEvent((name: string) => {
    const field = svg.current?.parentElement;
    if (!field || !attack || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const origin = field.getBoundingClientRect();
    // A card that the attack defeated is still there, fading.
    const drawingOf = (ref: CardRef): Element | null => field.querySelector(`[data-ref="${ref}"]`);
    const centreOf = (ref: CardRef): Point[] => {
      const box = drawingOf(ref)?.getBoundingClientRect();
      return box ? [{ x: box.x - origin.x + box.width / 2, y: box.y - origin.y + box.height / 2 }] : [];
    };
    const [from] = centreOf(attack.attacker);
    const to = attack.defenders.flatMap(centreOf);
    if (!from || !to[0]) return;
    const reach = `${(to[0].x - from.x) * LUNGE}px ${(to[0].y - from.y) * LUNGE}px`;
    drawingOf(attack.attacker)?.animate({ translate: ['0 0', reach, '0 0'] }, { duration: 300, easing: 'ease-out' });
    setTraced({ name, from, to });
  });
  useLayoutEffect(() => {
    if (name) trace(name);
  }, [name]);

  return (
    <svg ref={svg} className="attack-arrow" aria-hidden="true">
      <marker id="arrow-head" viewBox="0 0 10 10" refX="6" refY="5" markerWidth="4" markerHeight="4" orient="auto">
        <path d="M0 0 10 5 0 10 2 5z" />
      </marker>
      {traced?.to.map(({ x, y }) => (
        <line
          key={`${traced.name} ${x} ${y}`}
          x1={traced.from.x}
          y1={traced.from.y}
          x2={x}
          y2={y}
          markerEnd="url(#arrow-head)"
        />
      ))}
    </svg>
  );
}
