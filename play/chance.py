import secrets


def roll_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1
