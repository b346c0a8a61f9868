// This package is compiled without the DOM's types, and runs where there is no window too.
declare const window: { dispatchEvent(event: unknown): void } | undefined;
declare const CustomEvent: new (type: string, init: { detail: object }) => unknown;

/** Sent to `window` for each decided tile, with `detail: { name, tile }`. */
export const WFC_TILE_COLLAPSED = 'wfc-tile-collapsed';

/** Sent to `window` when a map is done, with `detail: { name, tiles }`. */
export const WFC_COLLAPSE_COMPLETE = 'wfc-collapse-complete';

export const hasWindow = (): boolean => typeof window !== 'undefined';

/** Sends an event, whose detail is made only where there is a window to hear it. */
export function announce(type: string, detail: () => object): void {
  if (hasWindow()) window?.dispatchEvent(new CustomEvent(type, { detail: detail() }));
}
