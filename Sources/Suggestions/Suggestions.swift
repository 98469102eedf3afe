// Corrections and completions, by the noisy channel model: the word that was meant is a common one,
// from which likely edits lead to what was typed.
//
// Start at `Suggester`. `Search` finds candidates in the index, and `Ranker` gives them probabilities.
//
// This module never knows whether a word is reported.
