import { computePosition, flip, offset, shift } from '@floating-ui/dom';
import { type KeyboardEvent, type ReactNode, useId, useRef } from 'react';
import { Button, type ButtonProps } from './Button.tsx';
import { Kbd } from './marks.tsx';

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>('.menu-item:enabled')];
  items.at((items.indexOf(event.target as HTMLElement) + step) % items.length)?.focus();
}

/** Between a menu and its button, or the window's edge. */
const GAP = 4;

async function place(menu: HTMLElement, button: Element): Promise<void> {
  const { x, y } = await computePosition(button, menu, {
    strategy: 'fixed',
    placement: 'bottom-start',
    middleware: [offset(GAP), flip(), shift({ padding: GAP, crossAxis: true })],
  });
  Object.assign(menu.style, { left: `${x}px`, top: `${y}px`, opacity: '' });
}

interface MenuProps extends ButtonProps {
  /** What the button shows. */
  label?: ReactNode;
  onOpen?(): void;
}

/** A button that opens a list of `MenuItem`s, with `<h3>` and `<hr />` between their groups. */
export function Menu({ label, onOpen, children, ...button }: MenuProps): ReactNode {
  const id = useId();
  const anchor = useRef<HTMLButtonElement>(null);
  return (
    <>
      <Button ref={anchor} popoverTarget={id} {...button}>
        {label}
      </Button>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the events bubble up from the items. */}
      <div
        id={id}
        popover="auto"
        className="menu"
        onToggle={({ newState, currentTarget }) =>
          newState === 'open' && place(currentTarget, anchor.current as Element)
        }
        onKeyDown={moveFocus}
        onClick={(event) => (event.target as Element).closest('button') && event.currentTarget.hidePopover()}
        onBeforeToggle={({ newState, currentTarget }) => {
          if (newState !== 'open') return;
          // Until it has been measured and placed.
          currentTarget.style.opacity = '0';
          currentTarget.querySelector('.menu-item:enabled')?.setAttribute('autofocus', '');
          onOpen?.();
        }}
      >
        {children}
      </div>
    </>
  );
}

export function MenuItem({ keys, children, ...rest }: ButtonProps & { keys?: string }): ReactNode {
  return (
    <Button variant="ghost" className="menu-item" {...rest}>
      <span className="grow truncate">{children}</span>
      {keys && <Kbd keys={keys} />}
    </Button>
  );
}
