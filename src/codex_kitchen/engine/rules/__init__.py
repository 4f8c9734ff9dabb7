"""What the machine works with. Like the machine, none of it does any I/O."""
