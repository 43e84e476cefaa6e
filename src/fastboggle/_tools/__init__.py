"""Jobs built on the batch call: rolling, optimising and surveying."""
