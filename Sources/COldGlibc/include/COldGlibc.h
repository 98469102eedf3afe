// Nothing to import: linking this target keeps the program from needing a glibc after 2.34.
