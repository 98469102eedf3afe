// UTF-8 text: views, lines, positions, edits, hashes and a few facts of Unicode.
//
// Start at `Bytes`, the view that every scanner reads, and at `LinedText`, which holds a document.
// An `Int` offset always counts UTF-8 bytes; `PositionEncoding` converts to an editor's columns.
//
// This module never knows about file types or dictionaries.
