// A headless editor for tests and benchmarks: `Client` speaks LSP to a server process, and `Scenario`
// replays what a user does.
//
// This module never knows the server's insides.
