// The operating system: files, paths, pipes, child processes, threads and locks.
//
// Start at `File`, which reads and rewrites files that may be hostile, and at `Failure`, the error
// that nearly everything throws. Importing this module imports the C library too.
//
// This module never knows about spelling.
