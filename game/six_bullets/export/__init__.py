"""The record retold as a story, and written out as Markdown or HTML."""
