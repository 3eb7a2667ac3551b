"""The round, the use of a technique and the stages of an attack, which every mechanic hooks into."""
