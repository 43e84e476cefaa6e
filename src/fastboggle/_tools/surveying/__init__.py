"""What `survey` counts, and where it runs."""
