import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { sharedWorkers } from '../scripts/shared-workers.ts';
import { manual } from '../scripts/site/manual.ts';

export default defineConfig({
  base: './',
  plugins: [react(), manual(), sharedWorkers()],
  resolve: { conditions: ['source', ...defaultClientConditions] },
  worker: { format: 'es' },
  // Found late, in a worker or a lazy view, a dependency would reload the page under the user.
  optimizeDeps: { entries: ['index.html', 'src/**/*.worker.ts'] },
  build: { chunkSizeWarningLimit: 1500 },
});
