"""The rules: content, state, moves and scoring. No files and no drawing."""
