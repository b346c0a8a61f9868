export { Button, IconButton, Segmented } from './Button.tsx';
export { Dialog } from './Dialog.tsx';
export { asFileName, download } from './download.ts';
export { FileInput, pickFiles } from './FileInput.tsx';
export { type Control, Field, NumberField, SearchField, Select, TextField, Toggle, useTyping } from './fields.tsx';
export { Menu, MenuItem } from './Menu.tsx';
export { Badge, Kbd, Spinner, TONE_ICONS } from './marks.tsx';
export { CLICK_SLACK } from './pointer.ts';
export { useShortcuts } from './shortcuts.ts';
export { EmptyState, Loading, Panel, Section, Setback, Toolbar } from './surfaces.tsx';
export { dismissRefusal, dismissTopic, Failure, messageOf, refuse, reportError, toast } from './toasts.tsx';
export { VectorField } from './VectorField.tsx';
export {
  capitalised,
  counted,
  dateWords,
  degrees,
  initialOf,
  initialsOf,
  listFaces,
  matches,
  poseWords,
  socketWords,
} from './words.ts';
