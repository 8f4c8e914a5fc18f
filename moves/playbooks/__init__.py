"""A playbook's questions, gear and advances as a GM thinks of them.

They are steps of moves. These modules change only the rows that they are asked to, so whatever
was set in a move's full form stays.
"""
