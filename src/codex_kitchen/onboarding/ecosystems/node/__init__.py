"""JavaScript projects: npm, pnpm, Yarn and Bun."""
