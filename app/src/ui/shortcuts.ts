import { useEffectEvent, useLayoutEffect } from 'react';
import { create } from 'zustand';

export interface Shortcut {
  /** Such as `G`, `Shift+Space` or `Mod+Z`, where `Mod` is Ctrl or ⌘. */
  keys: string;
  label: string;
  /** Left out for a key that is handled elsewhere, and only listed here. */
  run?(): void;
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

/** Whether the key is meant for the focused control, a dialog or a menu. */
function isTaken({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const element = target as Element;
  if (element.closest('dialog, .menu, textarea, input:not([type=checkbox], [type=range], [type=color])')) return true;
  if (element.matches('select')) return !ctrlKey && !metaKey;
  if (element.matches('input[type=checkbox]')) return key === ' ';
  return element.matches('input[type=range]') && key.startsWith('Arrow');
}

/** Binds keys while the component is mounted, and lists them in the help sheet under `title`. */
export function useShortcuts(title: string, shortcuts: Shortcut[]): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || isTaken(event)) return;
    const pressed = keysOf(event).toLowerCase();
    const shortcut = shortcuts.find(({ keys }) => keys.toLowerCase() === pressed);
    if (!shortcut?.run) return;
    event.preventDefault();
    shortcut.run();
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
