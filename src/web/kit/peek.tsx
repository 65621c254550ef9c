/** The large view of a card: on hover, on keyboard focus, or on a long press. */
import './peek.css';
import {
  type ComponentType,
  createContext,
  type DOMAttributes,
  type ReactNode,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { createPortal } from 'react-dom';

/** A card's id, or a drawing of it that says more than the id could. */
type Subject = string | (() => ReactNode);

interface Peeked {
  readonly subject: Subject;
  readonly anchor: Element;
  /** It stays after the finger has left, so the tap that closes it must do nothing else. */
  readonly byTouch: boolean;
}

const HOVER_MS = 280;
const PRESS_MS = 400;
const GAP = 12;

const PeekContext = createContext<(peeked: Peeked | undefined) => void>(() => {});

/** Beside its anchor if there is room, else above or below it, and always on the screen: smaller if it must be. */
function place(box: HTMLElement, anchor: DOMRect): void {
  const scale = Math.min(1, (innerWidth - 12) / box.offsetWidth, (innerHeight - 12) / box.offsetHeight);
  const [width, height] = [box.offsetWidth * scale, box.offsetHeight * scale];
  box.style.scale = `${scale}`;
  const within = (value: number, room: number): number => Math.max(6, Math.min(value, room - 6));
  const right = anchor.right + GAP + width < innerWidth;
  const left = anchor.left - GAP - width > 0;
  const above = anchor.top - GAP - height > 0;
  const beside = (right || left) && !(above && anchor.bottom > innerHeight * 0.9);
  const sideways = right ? anchor.right + GAP : anchor.left - GAP - width;
  const upright = anchor.top > innerHeight / 2 ? anchor.top - GAP - height : anchor.bottom + GAP;
  box.style.left = `${within(beside ? sideways : anchor.left + (anchor.width - width) / 2, innerWidth - width)}px`;
  box.style.top = `${within(beside ? anchor.top + (anchor.height - height) / 2 : upright, innerHeight - height)}px`;
}

interface PeekProviderProps {
  /** Draws a card large, given its id. */
  card: ComponentType<{ id: string }>;
  children: ReactNode;
}

export function PeekProvider({ card: Card, children }: PeekProviderProps): ReactNode {
  const [peeked, setPeeked] = useState<Peeked>();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!peeked) return;
    if (box.current) place(box.current, peeked.anchor.getBoundingClientRect());
    const close = (): void => setPeeked(undefined);
    const gone = new MutationObserver(() => peeked.anchor.isConnected || close());
    gone.observe(document.body, { childList: true, subtree: true });
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown', 'wheel']) {
      addEventListener(type, close, { capture: true, signal: listening.signal });
    }
    return () => {
      gone.disconnect();
      listening.abort();
    };
  }, [peeked]);
  return (
    <PeekContext value={setPeeked}>
      {children}
      {peeked?.byTouch && createPortal(<div className="peek-backdrop" data-layer />, document.body)}
      {peeked &&
        createPortal(
          <section className="peek" aria-label="Large view" ref={box}>
            <div role="tooltip">
              {typeof peeked.subject === 'string' ? <Card id={peeked.subject} /> : peeked.subject()}
            </div>
          </section>,
          document.body,
        )}
    </PeekContext>
  );
}

/** Handlers to spread on the element that stands for the card. A long press does not also click it. */
export function usePeek(subject: Subject): DOMAttributes<HTMLElement> {
  const setPeeked = useContext(PeekContext);
  const timer = useRef<number>(undefined);
  const pressed = useRef(false);
  const touching = useRef(false);
  const stop = (): void => clearTimeout(timer.current);
  useEffect(() => () => clearTimeout(timer.current), []);
  const showAfter = (delay: number, anchor: Element): void => {
    stop();
    timer.current = window.setTimeout(() => {
      pressed.current = touching.current;
      setPeeked({ subject, anchor, byTouch: touching.current });
    }, delay);
  };
  const hide = (): void => {
    stop();
    setPeeked(undefined);
  };
  return {
    onPointerEnter(event) {
      if (event.pointerType !== 'mouse') return;
      touching.current = false;
      showAfter(HOVER_MS, event.currentTarget);
    },
    onPointerLeave: (event) => (event.pointerType === 'mouse' ? hide() : stop()),
    onPointerDown(event) {
      pressed.current = false;
      touching.current = event.pointerType !== 'mouse';
      if (touching.current) showAfter(PRESS_MS, event.currentTarget);
      else stop();
    },
    onPointerUp: stop,
    onPointerCancel: stop,
    onContextMenu: (event) => touching.current && event.preventDefault(),
    onClickCapture(event) {
      if (pressed.current) event.stopPropagation();
      pressed.current = false;
    },
    onFocus: (event) => event.target.matches(':focus-visible') && showAfter(2 * HOVER_MS, event.currentTarget),
    onBlur: () => (touching.current ? undefined : hide()),
  };
}
