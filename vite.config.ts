import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let any static host serve the build from any path.
  base: './',
  plugins: [react()],
  build: { outDir: 'dist/app', target: 'es2022' },
  worker: { format: 'es' },
});
