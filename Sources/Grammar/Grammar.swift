// English mistakes that are made of real words: "the the", "a apple", "my manger", "need to able".
//
// `GrammarChecker` runs the few rules that are exact. `SentenceModel` finds all else:
//
//     passage -> Gate -> Tokenizer -> Sentence -> Reading -> EditFinder -> Evidence -> Judge -> Wording
//
// Its tables are passed in, and made by `training/`. This module never knows about settings, or
// about anything outside the passage.
