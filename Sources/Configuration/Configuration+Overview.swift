// Settings and word lists: where they are, what they may do, and what they come to for one file.
//
// `Setting` defines each once. `SettingsStore` stacks their layers, among them those that a
// `SettingsImporter` makes of another tool's files, into a `Configuration` with typed `Settings`.
// A project's files are not trusted.
//
// This module never knows how a text is checked.
