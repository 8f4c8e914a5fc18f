"""Django's templates, compiled to Python functions. Walking their nodes took a fifth of a roll.

The language and the output are Django's. Whatever is unusual is handed back to the stock node.
"""
