/** Dresses a leva panel in the design tokens. */
export const LEVA_THEME = {
  colors: {
    elevation1: 'var(--surface)',
    elevation2: 'var(--surface)',
    elevation3: 'var(--raised)',
    accent1: 'var(--accent-strong)',
    accent2: 'var(--accent)',
    accent3: 'var(--accent-strong)',
    highlight1: 'var(--muted)',
    highlight2: 'var(--text)',
    highlight3: 'var(--text)',
  },
  radii: { sm: 'var(--radius)', lg: 'var(--radius-large)' },
  space: { md: '12px' },
  fonts: { mono: 'var(--font)', sans: 'var(--font)' },
  fontSizes: { root: 'var(--normal)' },
  sizes: { rowHeight: 'var(--control)', controlWidth: '132px' },
};
