"""Every guess at how a file or a text is laid out."""
