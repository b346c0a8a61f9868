import { Color } from 'three';
import { HUE_STEP } from '../../ui/hues.ts';

/** Materials that have a colour of their own in anyone's mind. */
const USUAL_COLORS: Record<string, string> = {
  air: '#e9eef5',
  empty: '#e9eef5',
  water: '#58a9ee',
  sea: '#58a9ee',
  land: '#7ccb63',
  grass: '#7ccb63',
  sand: '#ecd28a',
  rock: '#8f949e',
  stone: '#8f949e',
};

/** A material's colour, which follows from its name or else from its place among the kit's materials. */
export function materialColor(material: string, materials: string[]): string {
  if (Object.hasOwn(USUAL_COLORS, material)) return USUAL_COLORS[material];
  if (Object.hasOwn(Color.NAMES, material)) return `#${new Color(material).getHexString()}`;
  const index = [...materials, material].filter((each) => !Object.hasOwn(USUAL_COLORS, each)).indexOf(material);
  return `#${new Color().setHSL(0.03 + index * HUE_STEP * 2, 0.72, 0.66, 'srgb').getHexString()}`;
}
