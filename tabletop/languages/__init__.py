"""The interface's translations: finding its words, compiling them, and choosing a reader's."""
