"""What a program that hosts fights needs beyond `kumite`'s own names. The app imports nothing deeper.

Each module only gathers names. They are apart so that a command loads no more than it uses.
"""
