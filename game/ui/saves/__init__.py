"""The save browser, and the ways from a file into its game or its replay."""
