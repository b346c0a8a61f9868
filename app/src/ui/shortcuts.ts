import { useEffectEvent, useLayoutEffect } from 'react';
import { create } from 'zustand';

export interface Shortcut {
  /** Such as `G`, `Shift+Space` or `Mod+Z`, where `Mod` is Ctrl or ⌘. */
  keys: string;
  label: string;
  /** Left out for a key that is handled elsewhere, and only listed here. */
  run?(): void;
  /** Whether it also works in a field where nothing is being typed, and in a dialog that allows undo. */
  isGlobal?: boolean;
}

interface ShortcutGroup {
  title: string;
  shortcuts: Shortcut[];
}

/** The shortcuts that hold now, for the help sheet. */
export const useShortcutGroups = create<{ groups: ShortcutGroup[] }>(() => ({ groups: [] }));

const MOD = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

export const keyNames = (keys: string): string[] => keys.replace('Mod', MOD).split('+');

function keysOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // Which symbols and digits need Shift depends on the keyboard.
  const shifted = shiftKey && /^[a-z ]/i.test(key);
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shifted && 'Shift', key === ' ' ? 'Space' : key]
    .filter(Boolean)
    .join('+');
}

const TEXT_FIELDS = 'textarea, input:not([type=checkbox], [type=range], [type=color])';

/** The control that the pointer last pressed, and the field whose typing has not been entered. */
const last: { pressed?: Element | null; typedIn?: EventTarget | null } = {};

/** Follows the pointer and the typing, which decide whom a key is meant for. */
export function followInput(): void {
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    note: (event: WindowEventMap[Type]) => typeof last,
  ): void => addEventListener(type, (event) => Object.assign(last, note(event)), true);
  on('pointerdown', ({ target }) => ({ pressed: (target as Element).closest('button') }));
  on('input', ({ target }) => ({ typedIn: target }));
  on('keydown', ({ key }) => (key === 'Enter' ? { typedIn: null } : {}));
  on('focusout', () => ({ typedIn: null }));
}

/** Whether the key is meant for the focused control, a dialog or a menu. */
function isTaken({ target, key, ctrlKey, metaKey }: KeyboardEvent, { isGlobal }: Shortcut): boolean {
  const element = target as Element;
  if (document.querySelector(isGlobal ? 'dialog[open]:not(.allows-undo)' : 'dialog[open]')) return true;
  if (element.matches(TEXT_FIELDS)) return !isGlobal || last.typedIn === element;
  if (element.closest('.menu')) return true;
  if (element.matches('select')) return !ctrlKey && !metaKey;
  // Space presses a control that the keyboard has reached. A card is chosen by reaching it.
  if (key === ' ') return element.matches('input, summary, button:not(.card)') && element !== last.pressed;
  return element.matches('input[type=range]') && key.startsWith('Arrow');
}

/** Binds keys while the component is mounted, and lists them in the help sheet under `title`. */
export function useShortcuts(title: string, shortcuts: Shortcut[]): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const pressed = keysOf(event).toLowerCase();
    const shortcut = shortcuts.find(({ keys }) => keys.toLowerCase() === pressed);
    if (!shortcut?.run || event.defaultPrevented || isTaken(event, shortcut)) return;
    event.preventDefault();
    // A key that is held a moment too long must not remove a row of things.
    if (!event.repeat || event.key !== 'Delete') shortcut.run();
  });
  const currentShortcuts = useEffectEvent(() => shortcuts);
  // Bound as the view appears, and not a moment after, when a quick key would be lost.
  useLayoutEffect(() => {
    const group = { title, shortcuts: currentShortcuts() };
    useShortcutGroups.setState(({ groups }) => ({ groups: [...groups, group] }));
    addEventListener('keydown', onKeyDown);
    return () => {
      removeEventListener('keydown', onKeyDown);
      useShortcutGroups.setState(({ groups }) => ({ groups: groups.filter((other) => other !== group) }));
    };
  }, [title]);
}
