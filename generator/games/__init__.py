"""The rules: located values in; packs, verdicts and problems out. No files and no drawing."""
