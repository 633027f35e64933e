#!/usr/bin/env node
// Each tree-sitter grammar runs `node-gyp-build` as it is installed, which compiles C wherever the package's own
// binary does not load. bigfish takes only their WebAssembly, so this takes that command's place and does nothing.
