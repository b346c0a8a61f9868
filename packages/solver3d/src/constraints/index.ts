// What the studio and the baker know of constraints. Not a public entry point.
export type { Field as ConstraintField } from './fields.ts';
export { namesInConstraint, renameInConstraint } from './names-in.ts';
export { blankConstraint, CONSTRAINTS } from './registry.ts';
