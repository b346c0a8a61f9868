import { expose } from 'comlink';
import { ChunkSource } from './source.ts';

expose(new ChunkSource());
