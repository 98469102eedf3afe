// JSONValue
