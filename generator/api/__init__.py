"""The list of games, and the jobs that cross stages: load, build, write, judge."""
