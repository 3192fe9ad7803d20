"""A picture that a pack brings, checked and then turned into pixels at the size that it prints."""
