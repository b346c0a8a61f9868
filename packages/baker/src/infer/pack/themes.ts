import { isOtherPaint } from '../../geometry/paint.ts';
import { groupBy } from '../../schema/group-by.ts';
import { best } from './lists.ts';
import { isAbout, type Specimen } from './model.ts';
import { FORM, SECTION } from './words.ts';

/** The theme of the models whose names have no word for theirs. */
export const PLAIN = 'plain';
/** A word names a theme when it sets so many models apart from their twins. */
const FEWEST_TWINS = 4;

const isRepainted = (a: Specimen, b: Specimen): boolean =>
  a.size.every((length, axis) => isAbout(length, b.size[axis], 0.1)) && isOtherPaint(a.colour, b.colour, 0.5);

/**
 * Gives each model its theme, if it has one: a word such as `snow` or `red`, without which or in place of which other
 * models have the same name and shape, but another colour.
 */
export function themesOf(specimens: Specimen[]): (string | undefined)[] {
  const readings = specimens.flatMap((specimen) =>
    [undefined, ...specimen.words].map((word) => ({
      specimen,
      word,
      rest: specimen.words.filter((each) => each !== word),
    })),
  );
  const twins = [...groupBy(readings, ({ rest }) => rest.join()).values()].flatMap((namesakes) =>
    namesakes.filter(
      (a) => a.word !== undefined && namesakes.some((b) => a.word !== b.word && isRepainted(a.specimen, b.specimen)),
    ),
  );
  const byWord = groupBy(twins, ({ word }) => word);
  const bearers = groupBy(readings, ({ word }) => word);
  // Variants A and B may differ in colour here and there, but a theme does so in most of its models.
  const support = (word: string): number => {
    const count = byWord.get(word)?.length ?? 0;
    return count > (bearers.get(word)?.length ?? 0) * (word.length > 1 ? 0.25 : 0.5) ? count : 0;
  };
  return specimens.map(({ words }) =>
    best(
      words.filter((word) => support(word) >= FEWEST_TWINS && !FORM.has(word) && !SECTION.has(word)),
      support,
    ),
  );
}
