// The Language Server Protocol, as far as Spellwright speaks it.
//
// `Transport` turns bytes into JSON-RPC messages and back. `Messages` has a type for each request
// and notification, which names its method, decodes its parameters and fixes the type of its
// reply. `Values` has what those are made of. Only `ExecuteCommandRequest.arguments` and settings
// stay JSON, since the protocol leaves their shape to the server.
//
// This module never knows how text is checked, or what state the server is in.
