"""The desktop, the devices and the player that the tests put round the real game."""
