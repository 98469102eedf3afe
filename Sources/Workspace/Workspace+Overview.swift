// All that a check needs from the machine: dictionaries, settings, files and git.
//
// Start at `Workspace`, which makes checkers. `LanguageLibrary` loads languages in the background,
// `FileWalk` finds files, and `FixRun` holds back fixes in those that are not the project's own.
//
// This module never knows LSP, or a terminal.
