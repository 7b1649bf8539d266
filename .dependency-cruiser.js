// The layers of web/, from the bottom: shell, shared, games, site. Each may import only itself and those below it.
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('shell-uses-only-shell', { path: '^web/shell/' }, { path: '^web/', pathNot: '^web/shell/' }),
    forbid('shared-uses-only-shell', { path: '^web/shared/' }, { path: '^web/', pathNot: '^web/(shell|shared)/' }),
    forbid(
      'game-uses-only-shell-and-shared',
      { path: '^web/games/([^/]+)/' },
      { path: '^web/', pathNot: '^web/(shell|shared|games/$1)/' },
    ),
    forbid('no-cycles', {}, { circular: true }),
    // An import that is not followed would escape the rules above.
    forbid('no-unresolved', {}, { path: '^(#web/|\\.)', pathNot: '\\?', couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true, // Type-only imports count.
    doNotFollow: '^(?!web/)',
  },
};
