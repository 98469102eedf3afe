// HarnessCLI
