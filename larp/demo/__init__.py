"""An invented troupe, to try the console on."""
