"""One module for each procedure of the rules. Each holds its frames and what they offer."""
