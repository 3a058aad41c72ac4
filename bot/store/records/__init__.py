"""The types of the records that are stored."""
