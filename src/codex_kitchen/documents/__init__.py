"""Reading the YAML files that people write, with every fault reported by line."""
