"""A recipe's inputs: who may set them, and what they do to its steps."""
