"""Files in; plain values that remember their file and line, or located problems, out."""
