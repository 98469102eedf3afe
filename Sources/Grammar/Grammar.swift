// Rules for English mistakes that are made of real words: "the the", "a apple", "its" for "it's".
//
// Start at `GrammarChecker`, which walks a passage and runs a `GrammarRule` at each of its trigger
// words. Most rules are confusion sets, listed in `ConfusionRule+Table.swift` and scored by the
// `BigramModel` that the caller passes in.
//
// This module never knows about settings, or about anything outside the passage.
