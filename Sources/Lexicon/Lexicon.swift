// What dictionaries and word lists say: whether a word is right, and which words there are.
//
// Start at `Speller`. It asks Hunspell about each distinct word and caches the answer. It also owns
// the `WordIndex` of the dictionary's forms, which the search for guesses walks. `DictionaryFiles`
// finds dictionaries, and `WordLists` holds the user's own words.
//
// This module never knows about documents or probabilities: the index's costs are passed in.
