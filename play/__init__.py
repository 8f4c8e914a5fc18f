import moves.released  # noqa: F401
