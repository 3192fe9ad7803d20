"""A pack's lists as CSV or TSV files, or as the sheets of a workbook."""
