"""The programs that people run: the command line, the campaign store, the simulator and the web table."""
