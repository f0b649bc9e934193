"""Continue, the save browser, saving by name, and replays."""
