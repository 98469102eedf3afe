// The pipeline from a text to its findings, and the questions that can be put to the result.
//
// Start at `IncrementalChecker`. It holds a `Document`, reads it through `Scan` and `PassageChecker`,
// and ends with a `FindingPass`. Its result is a `CheckedDocument`. `FixPolicy` decides what may be
// changed with nobody looking.
//
// This module never knows its caller, the disk, or what was typed. Callers differ in `CheckOptions`.
