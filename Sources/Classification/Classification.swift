// Whether a word that the dictionary rejects is a slip, worth a hint, or best left alone.
//
// Start at `Decision`, which is pure. `Classifier` gathers what it needs: a `WordEntry` from the lists,
// and a `TypoScore` from the `WordFeatures`. The caller gives the `ContextFeatures`. Every hand-set
// number is in `Thresholds`.
//
// This module never knows a file, or a setting.
