"""All that passes between Python and the page. `make bundle` writes the TypeScript from it."""
