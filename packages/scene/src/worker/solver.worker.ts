import { serveSolver } from './index.ts';

serveSolver();
