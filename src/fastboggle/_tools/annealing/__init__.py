"""The search behind `optimize`."""
