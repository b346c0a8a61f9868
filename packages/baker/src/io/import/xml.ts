import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { InputError } from '#model';

export const childrenOf = (parent: XmlElement, name: string): XmlElement[] =>
  parent.children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name);

/** The root element of an XML file. Each element knows where it lies in the text. */
export function readXml(text: string, file: string): XmlElement {
  try {
    return parseXml(text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    throw new InputError(`${file}: this is not valid XML in UTF-8: ${(error as Error).message.split('\n')[0]}.`);
  }
}

/** The same, for `what` must begin with an element of this name. */
export function readRoot(text: string, file: string, what: string, name: string): XmlElement {
  const root = readXml(text, file);
  if (root.name !== name) throw new InputError(`${file}: ${what} begins with <${name}>, not <${root.name}>.`);
  return root;
}
