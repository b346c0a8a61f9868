export { faceOf, type Lattice, stepOf } from '../grid/lattice.ts';
