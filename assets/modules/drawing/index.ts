export * from './canvas.ts';
export * from './design.ts';
export * from './edges.ts';
export * from './fields.ts';
