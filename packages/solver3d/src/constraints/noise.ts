export * from '../model/noise.ts';
