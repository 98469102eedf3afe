// Finds the prose in a file of any type, and splits it into words.
//
// Start at `Reader`, which reads about a paragraph at each step. The file type's `LineScanner`
// (in `Code` or `Markup`) finds the prose and masks what is not, on a `MaskedText`. `WordSplitter`
// (in `Words`) then fills a `ProseChunk` with passages and words, in one way for every type.
// `FileType+Table.swift` lists the types, and `Places` tells where a fix is safe.
//
// This module never knows about dictionaries, or whether a word is right.
