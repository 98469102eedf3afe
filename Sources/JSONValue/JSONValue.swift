// JSON as a plain value, for settings, manifests, reports and the language server's messages.
//
// Start at `JSON`. The C library json-c parses it, and `JSONWriter` writes it.
//
// This module never knows what a value means.
