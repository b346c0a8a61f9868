export { Button, IconButton, Segmented } from './Button.tsx';
export { Dialog } from './Dialog.tsx';
export { download } from './download.ts';
export { FileInput, pickFiles } from './FileInput.tsx';
export { Field, NumberField, SearchField, Select, TextField, Toggle } from './fields.tsx';
export { LEVA_THEME } from './levaTheme.ts';
export { Menu, MenuItem } from './Menu.tsx';
export { Badge, Kbd, Spinner, TONE_ICONS } from './marks.tsx';
export { useShortcuts } from './shortcuts.ts';
export { EmptyState, Loading, Panel, Section, Toolbar } from './surfaces.tsx';
export { dismissTopic, messageOf, refuse, reportError, toast } from './toasts.tsx';
export { VectorField } from './VectorField.tsx';
export {
  COMPASS,
  capitalised,
  counted,
  dateWords,
  degrees,
  initialsOf,
  matches,
  poseWords,
  socketWords,
} from './words.ts';
