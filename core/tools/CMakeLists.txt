# Short native programs on top of the library.
