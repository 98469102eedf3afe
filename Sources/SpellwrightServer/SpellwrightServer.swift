// The language server: one event loop that keeps the editor's documents checked, and a thin handler
// for each request.
//
// Start at `Server.run`. `Server+Routing.swift` lists every message with its handler, and the
// handlers are in `Features`, `Documents` and `Settings`. All state belongs to the loop's thread.
// Slow work runs elsewhere on copies, and reports back through the `Mailbox`.
//
// This module never knows how a word is judged, or how a message is framed.
